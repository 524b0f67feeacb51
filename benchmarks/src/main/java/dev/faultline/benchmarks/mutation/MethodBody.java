package dev.faultline.benchmarks.mutation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** A method in which faults are seeded, and what the operators need to know about it. */
final class MethodBody {
  private static final String ADDS = "add.*|put.*|offer.*|push|append|write";

  final ClassFiles classes;
  final ClassNode owner;
  final MethodNode method;
  private @Nullable Set<AbstractInsnNode> targets;

  MethodBody(ClassFiles classes, ClassNode owner, MethodNode method) {
    this.classes = classes;
    this.owner = owner;
    this.method = method;
  }

  int indexOf(AbstractInsnNode instruction) {
    return method.instructions.indexOf(instruction);
  }

  /** The variables that hold a value here. A constructor may not pass itself on too early. */
  List<LocalVariableNode> inScope(AbstractInsnNode instruction) {
    int at = indexOf(instruction);
    return method.localVariables == null
        ? List.of()
        : method.localVariables.stream()
            .filter(local -> local.index > 0 || !method.name.equals("<init>"))
            .filter(local -> indexOf(local.start) <= at && at < indexOf(local.end))
            .toList();
  }

  /** Whether it reads the array that a statement stores into, or what a call adds to. */
  boolean readsTarget(AbstractInsnNode instruction) {
    if (targets == null) {
      targets = findTargets();
    }
    return targets.contains(instruction);
  }

  private Set<AbstractInsnNode> findTargets() {
    Set<AbstractInsnNode> found = new HashSet<>();
    try {
      Frame<SourceValue>[] frames =
          new Analyzer<>(new SourceInterpreter()).analyze(owner.name, method);
      for (AbstractInsnNode instruction : method.instructions) {
        Frame<SourceValue> frame = frames[indexOf(instruction)];
        int depth = depthOfTarget(instruction);
        if (frame != null && depth > 0) {
          found.addAll(frame.getStack(frame.getStackSize() - depth).insns);
        }
      }
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException(owner.name + "." + method.name + " does not verify", e);
    }
    return found;
  }

  private static int depthOfTarget(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call && opcode != Opcodes.INVOKESTATIC) {
      return call.name.matches(ADDS) ? Type.getArgumentCount(call.desc) + 1 : 0;
    }
    return opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE ? 3 : 0;
  }
}
