package dev.faultline.slicer.effects;

import dev.faultline.slicer.effects.EffectSummary.Base;
import dev.faultline.slicer.effects.EffectSummary.Callee;
import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.library.CallModels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKinds;
import dev.faultline.slicer.program.CallTargets;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a single statement could write, call or throw. Not thread-safe. */
final class StatementEffects {
  private static final Map<String, MethodInsnNode> FUNCTIONS =
      Map.of(
          "Runnable", function("java/lang/Runnable", "run", "()V"),
          "Callable", function("java/util/concurrent/Callable", "call", "()Ljava/lang/Object;"),
          "Consumer", function("java/util/function/Consumer", "accept", "(Ljava/lang/Object;)V"));

  /** The functions that are there for their effects, as a call's last argument. */
  private static final Pattern FUNCTION =
      Pattern.compile("Ljava/[a-z/]+/(Runnable|Callable|Consumer);\\)");

  private final CodeBase code;
  private final CallTargets targets;
  private final CallModels models;
  private final Map<String, EffectSummary> libraryCalls = new HashMap<>();

  StatementEffects(CodeBase code, Models models) {
    this.code = code;
    this.targets = new CallTargets(code);
    this.models = new CallModels(code, models, name -> code.inProject(name) != null, true);
  }

  private static MethodInsnNode function(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKEINTERFACE, owner, name, descriptor);
  }

  /** With {@code forCallers}, writes to objects that the method made itself are left out. */
  void add(MethodCode method, Statement statement, boolean forCallers, EffectSummary summary) {
    AbstractInsnNode instruction = method.instruction(statement.instruction);
    Base base = statement.onThis ? Base.THIS : Base.OTHER;
    boolean constructs = instruction instanceof MethodInsnNode call && call.name.equals("<init>");
    if (!statement.onThis && (constructs || (forCallers && isFresh(method, statement)))) {
      base = Base.FRESH;
    }
    switch (statement.op) {
      case FIELD_WRITE, STATIC_WRITE -> {
        Field field = code.field((FieldInsnNode) instruction, true);
        summary.write(base, code.inProject(field.owner()) == null ? Locations.OTHER : field.id());
      }
      case ARRAY_WRITE -> summary.write(base, instruction.getOpcode() - Opcodes.IASTORE);
      case THROW -> {
        summary.mayThrow |= !statement.rethrows;
        summary.fails |= !statement.rethrows;
      }
      case CALL -> addCall(instruction, base, summary);
      default -> {}
    }
  }

  private static boolean isFresh(MethodCode method, Statement statement) {

    Statement source = statement.source;
    // A chain of appends hands on the builder that it started with.
    while (source != null
        && method.instruction(source.instruction) instanceof MethodInsnNode call
        && source.op == Statement.Op.CALL
        && call.owner.startsWith("java/lang/StringBu")
        && source.source != null
        && source.source.index < source.index) {
      source = source.source;
    }
    return source != null && source.op == Statement.Op.ALLOCATE;
  }

  private void addCall(AbstractInsnNode instruction, Base receiver, EffectSummary summary) {
    Lambda lambda = Lambda.of(instruction);
    if (lambda != null) {
      add(lambda, summary);
    } else if (instruction instanceof MethodInsnNode call) {
      summary.calls.add(call);
      targets.of(call).forEach(target -> summary.callees.add(new Callee(target, receiver)));
      boolean freshReceiver = receiver == Base.FRESH;
      String key = freshReceiver + call.owner + '.' + call.name + call.desc;
      EffectSummary library =
          libraryCalls.computeIfAbsent(key, unused -> withReferences(call, freshReceiver));
      summary.absorb(library, Base.OTHER);
      summary.fails |= library.fails;
      addHandedOn(call, summary);
      addInherited(call, receiver, summary);
      references(call).forEach(summary.calls::add);
    }
  }

  /** A method that a project's class inherits from a library changes it through its own. */
  private void addInherited(MethodInsnNode call, Base receiver, EffectSummary summary) {
    ClassCode owner = code.inProject(call.owner);
    if (owner != null
        && owner.role == Role.PRODUCTION
        && call.getOpcode() == Opcodes.INVOKEVIRTUAL
        && !targets.isDeclared(call)
        && models.of(call).changesState()) {
      summary.callAny(owner.methods(), receiver);
    }
  }

  /** The calls that an interface's method may stand for, such as {@code list::add}. */
  private Stream<MethodInsnNode> references(MethodInsnNode call) {
    return targets.lambdasOf(call).stream()
        .filter(lambda -> !lambda.hasBody())
        .map(StatementEffects::callOf);
  }

  /** A library may run a function that it is given. One that is made on the spot counts there. */
  private void addHandedOn(MethodInsnNode call, EffectSummary summary) {
    AbstractInsnNode before = call.getPrevious();
    while (before != null && before.getOpcode() < 0) {
      before = before.getPrevious();
    }
    Matcher last = FUNCTION.matcher(call.desc);
    if (before != null && Lambda.of(before) == null && last.find() && !targets.isDeclared(call)) {
      addCall(Objects.requireNonNull(FUNCTIONS.get(last.group(1))), Base.OTHER, summary);
    }
  }

  /** A lambda has the effects of a call of the method that it runs. */
  void add(Lambda lambda, EffectSummary summary) {
    MethodInsnNode call = callOf(lambda);
    boolean fails = summary.fails;
    addCall(call, call.name.equals("<init>") ? Base.FRESH : Base.OTHER, summary);
    summary.fails = fails;
  }

  private static MethodInsnNode callOf(Lambda lambda) {
    int split = lambda.signature().indexOf('(');
    String name = lambda.signature().substring(0, split);
    int opcode =
        lambda.hasBody() || name.equals("<init>") ? Opcodes.INVOKESTATIC : Opcodes.INVOKEINTERFACE;
    return new MethodInsnNode(opcode, lambda.owner(), name, lambda.signature().substring(split));
  }

  boolean isPolymorphic(MethodInsnNode call) {
    return targets.of(call).size() > 1 || targets.lambdasOf(call).size() > 1;
  }

  private EffectSummary withReferences(MethodInsnNode call, boolean freshReceiver) {
    EffectSummary summary = model(call, freshReceiver);
    references(call).forEach(each -> summary.locations.or(model(each, false).locations));
    return summary;
  }

  private EffectSummary model(MethodInsnNode call, boolean freshReceiver) {
    EffectSummary summary = new EffectSummary();
    summary.mayThrow = models.isUserCheck(call);
    if (targets.isDeclared(call)) {
      return summary;
    }
    Model model = models.of(call);
    summary.mayThrow |= model.check || call.name.startsWith("requireNonNull");
    summary.fails = model.fails;
    long writes = model.writes;
    switch (model.op) {
      case STORE, REPLACE, PUT, TAKE, NEXT -> writes |= Model.THIS;
      case ARRAYCOPY -> summary.locations.set(0, Locations.ARRAY_KINDS);
      default -> {}
    }
    boolean receiver = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
    if (receiver && !freshReceiver && (writes & Model.THIS) != 0) {
      addWritten(Type.getObjectType(call.owner), summary.locations);
    }
    Type[] arguments = Type.getArgumentTypes(call.desc);
    for (int i = 0; i < arguments.length; i++) {
      if ((writes & 2L << i) != 0) {
        addWritten(arguments[i], summary.locations);
      }
    }
    if (!model.touched.isEmpty()) {
      summary.locations.set(Locations.OTHER);
    }
    return summary;
  }

  private void addWritten(Type type, BitSet locations) {
    if (type.getSort() == Type.ARRAY) {
      String name = type.getDescriptor();
      Locations.addDeclared(ObjectKinds.of(List.of(name)), name, locations);
    } else if (type.getSort() == Type.OBJECT) {
      List<String> names = models.untracedTypes(type.getInternalName());
      Locations.addDeclared(ObjectKinds.of(names), type.getClassName(), locations);
    }
  }
}
