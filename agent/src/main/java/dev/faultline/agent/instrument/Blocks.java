package dev.faultline.agent.instrument;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The labels of a method that control can reach other than by falling through. */
final class Blocks {
  private final Set<LabelNode> targets = new HashSet<>();
  private final Set<LabelNode> handlers = new HashSet<>();
  private final Set<LabelNode> selfCoverStarts = new HashSet<>();
  private final Set<LabelNode> selfCoverEnds = new HashSet<>();

  Blocks(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode node : code) {
      if (node instanceof JumpInsnNode) {
        targets.add(((JumpInsnNode) node).label);
      } else if (node instanceof TableSwitchInsnNode) {
        targets.add(((TableSwitchInsnNode) node).dflt);
        targets.addAll(((TableSwitchInsnNode) node).labels);
      } else if (node instanceof LookupSwitchInsnNode) {
        targets.add(((LookupSwitchInsnNode) node).dflt);
        targets.addAll(((LookupSwitchInsnNode) node).labels);
      }
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      handlers.add(block.handler);
      int handler = code.indexOf(block.handler);
      if (code.indexOf(block.start) <= handler && handler < code.indexOf(block.end)) {
        selfCoverStarts.add(block.handler);
        selfCoverEnds.add(block.end);
      }
    }
  }

  boolean starts(LabelNode label) {
    return targets.contains(label) || handlers.contains(label);
  }

  boolean handles(LabelNode label) {
    return handlers.contains(label);
  }

  /** Whether the code after this label belongs to a handler and is covered by that handler. */
  boolean isSelfCovered(LabelNode label, boolean before) {
    return selfCoverStarts.contains(label) || (before && !selfCoverEnds.contains(label));
  }

  static boolean isSwitch(AbstractInsnNode node) {
    return node instanceof TableSwitchInsnNode || node instanceof LookupSwitchInsnNode;
  }

  static boolean isConditional(AbstractInsnNode node) {
    return node instanceof JumpInsnNode
        && node.getOpcode() != Opcodes.GOTO
        && node.getOpcode() != Opcodes.JSR;
  }
}
