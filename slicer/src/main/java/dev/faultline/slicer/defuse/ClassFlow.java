package dev.faultline.slicer.defuse;

import dev.faultline.slicer.ir.Bodies;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Reaching definitions for the objects of one class, through the methods that they call on
 * themselves. A recursive call, and one whose target is abstract, is taken to do nothing.
 */
final class ClassFlow {
  /**
   * What running some code does.
   *
   * @param reads those that can see a write from before it
   */
  record Effect(Set<End> reads, Reaching exit) {
    static final Effect NONE = new Effect(Set.of(), Reaching.ENTRY);
  }

  /** Hears of a write that reaches a read within one call. */
  interface Listener {
    void reaches(End write, End read);
  }

  private final Accesses accesses;
  private final ClassCode type;
  private final Set<String> supertypes;
  private final Listener listener;

  /** The flow of the classes that fields refer to; null where calls on fields are not followed. */
  private final @Nullable Function<ClassCode, ClassFlow> members;

  private final Map<MethodCode, Effect> effects = new HashMap<>();

  ClassFlow(
      Accesses accesses,
      ClassCode type,
      @Nullable Function<ClassCode, ClassFlow> members,
      Listener listener) {
    this.accesses = accesses;
    this.type = type;
    this.supertypes = new HashSet<>(accesses.code.supertypes(type.name, true));
    this.members = members;
    this.listener = listener;
  }

  boolean hasMet(MethodCode method) {
    return effects.containsKey(method);
  }

  Effect of(MethodCode method) {
    Effect effect = effects.putIfAbsent(method, Effect.NONE);
    if (effect == null) {
      effect =
          accesses.mayTouchState(method, supertypes)
              ? solve(method, Bodies.of(method).statements)
              : Effect.NONE;
      effects.put(method, effect);
    }
    return effect;
  }

  private Effect solve(MethodCode method, Statement[] statements) {
    if (statements.length == 0) {
      return Effect.NONE;
    }
    Effect[] events = new Effect[statements.length];
    Arrays.setAll(events, i -> step(method, statements[i]));
    @Nullable Reaching[] before = propagate(method, statements, events);
    Set<End> exposed = new HashSet<>();
    Reaching exit = null;
    for (int i = 0; i < statements.length; i++) {
      Reaching here = before[i];
      if (here == null) {
        continue;
      }
      for (End read : events[i].reads()) {
        if (here.keeps(read.variable)) {
          exposed.add(read);
        }
        for (End write : here.writes()) {
          if (write.variable.equals(read.variable)) {
            listener.reaches(write, read);
          }
        }
      }
      if (statements[i].op == Statement.Op.RETURN) {
        exit = exit == null ? here : exit.or(here);
      }
    }
    return new Effect(exposed, exit == null ? Reaching.ENTRY : exit);
  }

  private static @Nullable Reaching[] propagate(
      MethodCode method, Statement[] statements, Effect[] events) {
    @Nullable Reaching[] before = new Reaching[statements.length];
    before[0] = Reaching.ENTRY;
    BitSet work = new BitSet();
    for (int i = 0; i >= 0; i = work.nextSetBit(0)) {
      work.clear(i);
      Reaching here = Objects.requireNonNull(before[i]);
      Reaching after = here.then(events[i].exit());
      for (int next : statements[i].successors) {
        flow(after, next, before, work);
      }
      int instruction = statements[i].instruction;
      for (TryCatchBlockNode block : method.node.tryCatchBlocks) {
        if (method.indexOf(block.start) <= instruction && instruction < method.indexOf(block.end)) {
          int handler = Bodies.of(method).firstFrom(method.indexOf(block.handler));
          flow(
              statements[i].op == Statement.Op.CALL ? here.or(after) : here, handler, before, work);
        }
      }
    }
    return before;
  }

  @SuppressWarnings("ReferenceEquality") // Reaching.or returns the same object for no change.
  private static void flow(Reaching state, int to, @Nullable Reaching[] before, BitSet work) {
    Reaching old = to < before.length ? before[to] : state;
    Reaching joined = old == null || old == state ? state : old.or(state);
    if (joined != old) {
      before[to] = joined;
      work.set(to);
    }
  }

  private Effect step(MethodCode method, Statement statement) {
    if (statement.op == Statement.Op.CALL) {
      return call(method, statement);
    }
    End end = accesses.of(method, statement);
    if (end == null || (members == null && !end.variable.isByValue())) {
      return Effect.NONE;
    }
    return end.write
        ? new Effect(Set.of(), Reaching.writing(end))
        : new Effect(Set.of(end), Reaching.ENTRY);
  }

  private Effect call(MethodCode method, Statement statement) {
    AbstractInsnNode instruction = method.instruction(statement.instruction);
    if (!(instruction instanceof MethodInsnNode call)) {
      // A lambda that captures this may run where it is made, or not.
      Lambda lambda = Lambda.of(instruction);
      Effect body =
          lambda != null && lambda.hasBody()
              ? run(lambda.owner(), lambda.signature())
              : Effect.NONE;
      return new Effect(body.reads(), Reaching.ENTRY.or(body.exit()));
    }
    String signature = call.name + call.desc;
    if (statement.onThis) {
      MethodCode named = accesses.resolve(call.owner, signature);
      boolean fixed =
          call.getOpcode() == Opcodes.INVOKESPECIAL
              || (named != null && (named.node.access & Opcodes.ACC_PRIVATE) != 0);
      return run(fixed ? call.owner : type.name, signature);
    }
    Field holder = members == null ? null : accesses.through(method, statement);
    ClassCode member = holder == null ? null : accesses.production(call.owner);
    return members == null || holder == null || member == null
        ? Effect.NONE
        : behind(holder, members.apply(member).run(member.name, signature), statement.line);
  }

  private Effect run(String className, String signature) {
    MethodCode target = accesses.resolve(className, signature);
    return target == null ? Effect.NONE : of(target);
  }

  /** What a member does to itself, as seen from the line that calls it. */
  private Effect behind(Field holder, Effect effect, int line) {
    Set<End> reads = new HashSet<>();
    Set<End> writes = new HashSet<>();
    Set<StateVariable> overwritten = new HashSet<>();
    effect
        .reads()
        .forEach(read -> reads.add(accesses.ends.behind(holder, read.variable.name, line, false)));
    for (End write : effect.exit().writes()) {
      End seen = accesses.ends.behind(holder, write.variable.name, line, true);
      writes.add(seen);
      if (!effect.exit().keeps(write.variable)) {
        overwritten.add(seen.variable);
      }
    }
    return new Effect(reads, new Reaching(writes, overwritten));
  }
}
