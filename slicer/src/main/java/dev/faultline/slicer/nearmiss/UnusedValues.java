package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.spectra.NearMiss;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A variable that is assigned and never read, or the dropped result of a call without effects. */
final class UnusedValues implements InstanceObserver {
  /** Compilers and people call these for their exception alone. */
  private static final Pattern GUARD =
      Pattern.compile("(check|require|validate|verify|ensure|assert|not)([A-Z].*)?|getClass");

  private final PassState pass;
  private final Candidates candidates;
  private final FrameLocal<Uses> uses = new FrameLocal<>(Uses::new);

  /** By name, the label of the fields that the slice reads later. */
  private final Map<String, Integer> fieldsRead = new HashMap<>();

  private final Map<Statement, Boolean> dead = new HashMap<>();

  private static final class Uses {
    /** The registers that any instance reads later, in the slice or not. */
    final BitSet registers = new BitSet();

    /** The label of the frame's next instance that is in the slice. */
    int nextInSlice;
  }

  UnusedValues(PassState pass, Candidates candidates) {
    this.pass = pass;
    this.candidates = candidates;
  }

  @Override
  public void see(Instance instance, int label) {
    Statement statement = instance.statement();
    Uses later = uses.get(instance.frame);
    boolean read = statement.def != Statement.NONE && later.registers.get(statement.def);
    if (candidates.isInSlice(label)) {
      later.nextInSlice = label;
      if (statement.op == Statement.Op.FIELD_READ || statement.op == Statement.Op.STATIC_READ) {
        fieldsRead.put(instance.frame.method().field(statement).name(), label);
      }
    } else if (!statement.name.isEmpty()) {
      assignment(instance, read, later.nextInSlice);
    } else if (statement.op == Statement.Op.CALL
        && candidates.isOpen(instance)
        && dropsResult(instance)) {
      candidates.suspect(
          statement, NearMiss.Kind.UNUSED_VALUE, instance.site().call().name, later.nextInSlice);
    }
    if (statement.def != Statement.NONE) {
      later.registers.clear(statement.def);
    }
    for (int register : statement.uses) {
      later.registers.set(register);
    }
  }

  private void assignment(Instance instance, boolean read, int nextInSlice) {
    Statement statement = instance.statement();
    Frame frame = instance.frame;
    if (read) {
      candidates.clear(statement);
    } else if (candidates.isOpen(instance) && !isPlaceholder(frame.method(), statement)) {
      // A parameter that hides a field takes the value that the field was meant to get.
      int beside = fieldsRead.getOrDefault(statement.name, nextInSlice);
      if (dead.computeIfAbsent(statement, key -> DeadStores.is(frame.method().body, key))) {
        candidates.suspect(statement, NearMiss.Kind.DEAD_STORE, statement.name, beside);
      } else if (!frame.threw() && frame.outcome() != Events.STILL_OPEN) {
        candidates.suspect(statement, NearMiss.Kind.UNUSED_VALUE, statement.name, beside);
      }
    }
  }

  /** A caught exception, or the constant with which a variable is declared. */
  private static boolean isPlaceholder(MappedMethod method, Statement assignment) {
    Statement[] all = method.body.statements;
    return assignment.op == Statement.Op.CAUGHT
        || (assignment.index > 0 && all[assignment.index - 1].op == Statement.Op.CAUGHT)
        || (assignment.uses.length == 0 && !DeadStores.isReassignment(method.body, assignment));
  }

  private boolean dropsResult(Instance call) {
    MethodCode method = call.frame.method().code;
    int next = call.statement().instruction + 1;
    int opcode = next < method.size() ? method.instruction(next).getOpcode() : Opcodes.NOP;
    if (call.threw()
        || (opcode != Opcodes.POP && opcode != Opcodes.POP2)
        || GUARD.matcher(call.site().call().name).matches()) {
      return false;
    }
    Execution execution = pass.execution;
    if (execution.calls.isTraced(call.record())) {
      int before = call.event() - 1;
      return execution.events.kind(before) == Events.EXIT
          && execution.events.isReadOnly(before)
          && !returnsOnlyAParameter(execution.loaded.site(execution.events.site(before)).method);
    }
    return !execution.loaded.models.byId(execution.calls.model(call.record())).changesState()
        && !execution.mocks.got(call.site().call(), call.record());
  }

  /** Such a method checks what it is given, and its result is nothing that the caller lacks. */
  private static boolean returnsOnlyAParameter(MethodCode method) {
    int parameterSlots =
        Type.getArgumentsAndReturnSizes(method.node.desc) / 4 - (method.isStatic() ? 1 : 0);
    for (int index = 0; index < method.size(); index++) {
      AbstractInsnNode node = method.instruction(index);
      int opcode = node.getOpcode();
      int assigned =
          node instanceof VarInsnNode store && opcode >= Opcodes.ISTORE
              ? store.var
              : node instanceof IincInsnNode increment ? increment.var : parameterSlots;
      boolean returnsOther =
          opcode >= Opcodes.IRETURN
              && opcode <= Opcodes.ARETURN
              && !(method.instruction(index - 1) instanceof VarInsnNode load
                  && load.var < parameterSlots);
      if (assigned < parameterSlots || returnsOther) {
        return false;
      }
    }
    return true;
  }
}
