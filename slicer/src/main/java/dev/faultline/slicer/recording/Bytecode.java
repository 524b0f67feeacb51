package dev.faultline.slicer.recording;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a method's instructions tell beyond its statements. */
final class Bytecode {
  private Bytecode() {}

  /** The descriptor of the value that an instruction yields or takes; empty if it does not tell. */
  static String typeOfValue(MethodCode method, int index) {
    AbstractInsnNode node = method.instruction(index);
    if (node instanceof FieldInsnNode field) {
      return field.desc;
    }
    if (node instanceof MethodInsnNode call) {
      return call.desc.substring(call.desc.indexOf(')') + 1);
    }
    if (node instanceof InvokeDynamicInsnNode call) {
      return call.desc.substring(call.desc.indexOf(')') + 1);
    }
    return switch (node.getOpcode()) {
      case Opcodes.IRETURN -> Type.getReturnType(method.node.desc).getDescriptor();
      case Opcodes.ISTORE -> {
        LocalVariableNode variable = method.variableSetAt(((VarInsnNode) node).var, index);
        yield variable == null ? "" : variable.desc;
      }
      case Opcodes.INSTANCEOF -> "Z";
      case Opcodes.I2C -> "C";
      default -> "";
    };
  }

  /** The local that an instruction sets; otherwise -1. */
  static int slotSetBy(AbstractInsnNode node) {
    if (node instanceof IincInsnNode increment) {
      return increment.var;
    }
    boolean store = node.getOpcode() >= Opcodes.ISTORE && node.getOpcode() <= Opcodes.ASTORE;
    return store ? ((VarInsnNode) node).var : -1;
  }

  static List<Operation.Loop> loopsOf(MethodCode method) {
    Map<Integer, Operation.Loop> byHead = new TreeMap<>();
    for (int index = 0; index < method.size(); index++) {
      if (method.instruction(index) instanceof JumpInsnNode jump
          && method.indexOf(jump.label) <= index) {
        byHead.put(
            method.indexOf(jump.label), new Operation.Loop(method.indexOf(jump.label), index));
      }
    }
    return List.copyOf(byHead.values());
  }

  static List<RecordedMethod.Variable> variablesOf(MethodCode method) {
    return Objects.requireNonNullElse(method.node.localVariables, List.<LocalVariableNode>of())
        .stream()
        .map(
            each ->
                new RecordedMethod.Variable(
                    each.name, each.index, method.indexOf(each.start), method.indexOf(each.end)))
        .toList();
  }

  /** The texts that a method has as constants, and as the parts of its concatenations. */
  static Stream<String> textsIn(MethodCode method) {
    return Arrays.stream(method.node.instructions.toArray())
        .flatMap(
            node ->
                node instanceof InvokeDynamicInsnNode call
                    ? Arrays.stream(call.bsmArgs)
                    : Stream.ofNullable(node instanceof LdcInsnNode load ? load.cst : null))
        .filter(constant -> constant instanceof String || constant instanceof Number)
        .map(String::valueOf);
  }
}
