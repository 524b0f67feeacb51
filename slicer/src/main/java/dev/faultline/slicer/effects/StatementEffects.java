package dev.faultline.slicer.effects;

import dev.faultline.slicer.effects.EffectSummary.Base;
import dev.faultline.slicer.effects.EffectSummary.Callee;
import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.library.CallModels;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKinds;
import dev.faultline.slicer.program.CallTargets;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.JdkTypes;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a single statement could write, call or throw. Not thread-safe. */
final class StatementEffects {
  private final CodeBase code;
  private final CallTargets targets;
  private final CallModels models;
  private final UntracedEffects untraced;
  private final Map<String, Boolean> stateful = new HashMap<>();
  private final Map<String, EffectSummary> libraryCalls = new HashMap<>();

  StatementEffects(CodeBase code, Models models) {
    this.code = code;
    this.targets = new CallTargets(code);
    this.models = new CallModels(code, models, name -> code.inProject(name) != null, true);
    this.untraced = new UntracedEffects(code, targets, this.models);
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
        if (base != Base.FRESH && !(statement.onThis && method.isConstructor())) {
          summary.intended.set(field.id());
        }
      }
      case ARRAY_WRITE -> summary.write(base, instruction.getOpcode() - Opcodes.IASTORE);
      case FIELD_READ, STATIC_READ -> {
        // What a constructor fetches from its own object is as new as that object.
        if (!(statement.onThis && method.isConstructor())) {
          fetch((FieldInsnNode) instruction, summary);
        }
      }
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
      boolean forEffect = isForEffect(call);
      targets
          .of(call)
          .forEach(target -> summary.callees.add(new Callee(target, receiver, forEffect)));
      boolean freshReceiver = receiver == Base.FRESH;
      String key = freshReceiver + call.owner + '.' + call.name + call.desc;
      EffectSummary library =
          libraryCalls.computeIfAbsent(key, unused -> withReferences(call, freshReceiver));
      summary.absorb(library, Base.OTHER, /* forEffect= */ true);
      summary.fails |= library.fails;
      summary.callees.addAll(library.callees);

      addHolders(call, summary);
      addHandedOn(call, summary);
      addInherited(call, receiver, summary);
      references(call).forEach(summary.calls::add);
    }
  }

  /** Whether a call gives nothing back, or only whether it worked, or has its result dropped. */
  private static boolean isForEffect(MethodInsnNode call) {
    int next = call.getNext() == null ? Opcodes.NOP : call.getNext().getOpcode();
    return !call.name.equals("<init>")
        && (call.desc.endsWith(")V")
            || call.desc.endsWith(")Z")
            || next == Opcodes.POP
            || next == Opcodes.POP2);
  }

  private void fetch(FieldInsnNode read, EffectSummary summary) {
    if (hasLibraryState(Type.getType(read.desc))) {
      summary.fetched.set(code.field(read, true).id());
    }
  }

  /** Looks through a getter, and notes a helper that may change what it is handed. */
  private void addHolders(MethodInsnNode call, EffectSummary summary) {
    List<MethodCode> callees = targets.of(call);
    if (callees.size() != 1) {
      return;
    }
    summary.passesState |=
        callees.get(0).isStatic()
            && Stream.of(Type.getArgumentTypes(call.desc)).anyMatch(this::hasLibraryState);
    if (hasLibraryState(Type.getReturnType(call.desc))) {
      for (AbstractInsnNode each : callees.get(0).node.instructions) {
        if (each instanceof FieldInsnNode access) {
          fetch(access, summary);
        }
      }
    }
  }

  private boolean hasLibraryState(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT
            && stateful.computeIfAbsent(
                type.getInternalName(),
                name -> ObjectKinds.of(models.untracedTypes(name)).hasState()));
  }

  /** A method that a project's class inherits from a library changes it through its own. */
  private void addInherited(MethodInsnNode call, Base receiver, EffectSummary summary) {
    if (call.getOpcode() != Opcodes.INVOKESTATIC
        && !call.name.equals("<init>")
        && !targets.isDeclared(call)
        && models.of(call).changesState()) {
      targets.inheritors(call).forEach(each -> summary.callAny(each.methods(), receiver));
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
    Type[] arguments = Type.getArgumentTypes(call.desc);
    int given = arguments.length - (before != null && Lambda.of(before) != null ? 1 : 0);
    for (int i = 0; i < given; i++) {
      MethodInsnNode function = JdkTypes.functionOf(arguments[i]);
      if (function != null && !targets.isDeclared(call)) {
        addCall(function, Base.OTHER, summary);
      }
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

  List<MethodCode> calleesOf(AbstractInsnNode instruction) {
    Lambda lambda = Lambda.of(instruction);
    if (lambda != null) {
      return targets.of(callOf(lambda));
    }
    return instruction instanceof MethodInsnNode call ? targets.of(call) : List.of();
  }

  boolean isPolymorphic(MethodInsnNode call) {
    return targets.of(call).size() > 1 || targets.lambdasOf(call).size() > 1;
  }

  private EffectSummary withReferences(MethodInsnNode call, boolean freshReceiver) {
    EffectSummary summary = untraced.of(call, freshReceiver);
    references(call).forEach(each -> summary.locations.or(untraced.of(each, false).locations));
    return summary;
  }
}
