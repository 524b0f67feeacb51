package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.ClassCode;
import dev.faultline.slicer.code.CodeBase;
import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.Lines;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.effects.Locations;
import dev.faultline.slicer.model.CallModels;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.model.Models;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.TracedMethod;
import gnu.trove.list.array.TIntArrayList;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The classes, sites and object types of one JVM. One thread adds to it while others read. */
public final class Program {
  public final CodeBase code;
  public final Models models;

  private final Map<String, ClassCode> classes = new ConcurrentHashMap<>();
  private final Map<Integer, ObjectType> types = new ConcurrentHashMap<>();
  private final CallModels callModels;
  private volatile @Nullable Routine[] routines = new Routine[1 << 12];
  private volatile @Nullable Point[] points = new Point[1 << 12];

  public Program(CodeBase code, Models models) {
    this.code = code;
    this.models = models;
    this.callModels = new CallModels(code, models, classes::containsKey, false);
  }

  public synchronized void add(TracedClass traced) throws TraceException {
    ClassCode owner;
    try {
      owner = code.traced(traced.name, traced.bytes);
    } catch (RuntimeException e) {
      throw new TraceException("the class " + traced.name + " is unreadable");
    }
    classes.put(traced.name, owner);
    callModels.forget(traced.name);
    int site = traced.firstSite;
    for (TracedMethod method : traced.methods) {
      int end = site + method.sites.size();
      if (end > TraceFormat.MAX_SITES) {
        throw new TraceException("there are too many sites");
      }
      if (end > routines.length) {
        routines = Arrays.copyOf(routines, end + (end >> 1));
        points = Arrays.copyOf(points, routines.length);
      }
      Arrays.fill(routines, site, end, new Routine(site, method, owner));
      site = end;
    }
  }

  public void addType(int id, List<String> superclasses, List<String> interfaces) {
    List<ClassCode> traced = new ArrayList<>();
    List<String> untraced = new ArrayList<>();
    for (String name : superclasses) {
      ClassCode known = untraced.isEmpty() ? classes.get(name.replace('.', '/')) : null;
      if (known != null) {
        traced.add(known);
      } else {
        untraced.add(name);
      }
    }
    untraced.addAll(interfaces);
    types.put(id, untraced.isEmpty() ? ObjectType.HIDDEN : new ObjectType(traced, untraced));
  }

  ObjectType type(int id) {
    return types.getOrDefault(id, ObjectType.HIDDEN);
  }

  /** A bound on the numbers of the sites known so far. */
  public int siteBound() {
    return points.length;
  }

  /** The points by site, null where none was asked for yet. A faster way to {@link #point}. */
  public @Nullable Point[] knownPoints() {
    return points;
  }

  public Point point(int id) {
    Point point = points[id];
    return point != null ? point : make(id);
  }

  private synchronized Point make(int id) {
    if (points[id] == null) {
      Routine routine = Objects.requireNonNull(routines[id], "an event names no known site");
      List<Site> sites = routine.traced.sites;
      // A long chain of implied sites would overflow the stack, so it is made from its far end.
      Deque<Integer> missing = new ArrayDeque<>(List.of(id - routine.firstSite));
      for (int at = sites.get(missing.getFirst()).implies;
          at != 0 && points[routine.firstSite + at] == null;
          at = sites.get(at).implies) {
        if (missing.size() > sites.size()) {
          throw new IllegalArgumentException("sites imply each other");
        }
        missing.push(at);
      }
      missing.forEach(at -> publish(new Point(routine.firstSite + at, sites.get(at), routine)));
    }
    return Objects.requireNonNull(points[id]);
  }

  private void publish(Point point) {
    describe(point);
    if (point.site.implies != 0) {
      Point before = Objects.requireNonNull(points[point.routine.firstSite + point.site.implies]);
      point.implied = Arrays.copyOf(before.implied, before.implied.length + 1);
      point.implied[before.implied.length] = before;
    }
    VarHandle.releaseFence();
    points[point.id] = point;
  }

  private void describe(Point point) {
    Site site = point.site;
    TIntArrayList lines = new TIntArrayList(2);
    for (int i = site.first; i <= site.last; i++) {
      int line = point.method.line(i);
      if (line != Lines.NONE && !lines.contains(line)) {
        lines.add(line);
      }
    }
    point.lines = lines.toArray();
    switch (site.kind) {
      case FIELD_READ, FIELD_WRITE, STATIC_WRITE -> {
        Field field = code.field((FieldInsnNode) point.method.instruction(site.last), false);
        point.field = field;
        point.opaqueField =
            site.kind != Site.Kind.STATIC_WRITE && !classes.containsKey(field.owner());
        point.location = locationOf(field);
        point.readsThis =
            site.kind == Site.Kind.FIELD_READ
                && site.first < site.last
                && isThis(point.method, site.last - 1);
      }
      case CALL -> {
        Point.Call call = describeCall(point.method.instruction(site.last));
        call.initializesThis = call.constructs && point.method.initializesThisAt(site.last);
        point.call = call;
      }
      default -> {}
    }
  }

  private static boolean isThis(MethodCode method, int instruction) {
    return !method.isStatic()
        && method.instruction(instruction) instanceof VarInsnNode load
        && load.getOpcode() == Opcodes.ALOAD
        && load.var == 0;
  }

  boolean isTraced(String className) {
    return classes.containsKey(className);
  }

  public int locationOf(Field field) {
    return code.inProject(field.owner()) == null ? Locations.OTHER : field.id();
  }

  private Point.Call describeCall(AbstractInsnNode instruction) {
    Point.Call call = new Point.Call(callModels.of(instruction));
    if (instruction instanceof MethodInsnNode named) {
      call.name = named.name;
      call.descriptor = named.desc;
      call.stateName = named.owner.substring(named.owner.lastIndexOf('/') + 1) + "." + named.name;
      call.owner = named.owner;
      call.userCheck = callModels.isUserCheck(named);
    } else {
      call.name = ((InvokeDynamicInsnNode) instruction).name;
      call.descriptor = ((InvokeDynamicInsnNode) instruction).desc;
      Lambda lambda = Lambda.of(instruction);
      call.lambda = lambda;
      call.mutator = lambda != null && mutates(lambda);
    }
    int opcode = instruction.getOpcode();
    call.signature = (call.name + call.descriptor).intern();
    call.messages = call.model.messageOperands(call.descriptor);
    call.virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    call.isStatic = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKEDYNAMIC;
    call.constructs = call.name.equals("<init>");
    call.arity = Math.min(Type.getArgumentCount(call.descriptor) + 1, Long.SIZE - 1);
    return call;
  }

  private boolean mutates(Lambda lambda) {
    ClassCode owner = code.inProject(lambda.owner());
    if (lambda.hasBody() || (owner != null && owner.method(lambda.signature()) != null)) {
      return false;
    }
    Model model = callModels.of(lambda.owner(), lambda.signature());
    return switch (model.op) {
      case STORE, REPLACE, PUT, TAKE, NEXT, ARRAYCOPY -> true;
      default -> model.writes != 0 && !lambda.signature().startsWith("<init>");
    };
  }

  /** The model of a call that reached no traced code, given the class of its receiver. */
  Model dispatch(Point.Call call, ObjectType type) {
    Point.Dispatch last = call.last;
    if (last == null || last.type() != type) {
      boolean mocked = type.kind == Kind.DOUBLE || type.hasTracedCodeFor(call.signature);
      Model model;
      if (call.signature.equals("getClass()Ljava/lang/Class;")) {
        model = models.of(List.of("java.lang.Object"), call.signature);
      } else if (type.kind == Kind.LAMBDA) {
        model = models.ofLambda;
      } else if (call.virtual && mocked) {
        model = models.mocked;
      } else {
        model =
            type.models.computeIfAbsent(
                call.signature, signature -> models.of(type.untraced, signature));
      }
      last = new Point.Dispatch(type, model);
      call.last = last;
    }
    return last.model();
  }
}
