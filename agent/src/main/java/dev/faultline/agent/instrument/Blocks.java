package dev.faultline.agent.instrument;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  /** For each target, the jump that leads there; the label itself if several do. */
  private final Map<LabelNode, AbstractInsnNode> sources = new HashMap<>();

  private final Map<LabelNode, AbstractInsnNode> loops = new LinkedHashMap<>();
  private final Set<LabelNode> handlers = new HashSet<>();
  private final Set<LabelNode> selfCoverStarts = new HashSet<>();
  private final Set<LabelNode> selfCoverEnds = new HashSet<>();

  Blocks(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode node = code.getFirst(); node != null; node = node.getNext()) {
      for (LabelNode target : targets(node)) {
        AbstractInsnNode other = sources.get(target);
        sources.put(target, other == null || other == node ? node : target);
        if (code.indexOf(target) < code.indexOf(node)) {
          loops.put(target, node);
        }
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

  static List<LabelNode> targets(AbstractInsnNode node) {
    if (node instanceof JumpInsnNode) {
      return Collections.singletonList(((JumpInsnNode) node).label);
    }
    if (!isSwitch(node)) {
      return Collections.emptyList();
    }
    List<LabelNode> targets = new ArrayList<>();
    if (node instanceof TableSwitchInsnNode) {
      targets.add(((TableSwitchInsnNode) node).dflt);
      targets.addAll(((TableSwitchInsnNode) node).labels);
    } else {
      targets.add(((LookupSwitchInsnNode) node).dflt);
      targets.addAll(((LookupSwitchInsnNode) node).labels);
    }
    return Collections.unmodifiableList(targets);
  }

  boolean starts(LabelNode label) {
    return sources.containsKey(label) || handlers.contains(label);
  }

  boolean handles(LabelNode label) {
    return handlers.contains(label);
  }

  /** Each label that is jumped back to, and the last jump that does so. */
  Map<LabelNode, AbstractInsnNode> loops() {
    return loops;
  }

  boolean isReachedOnlyForwards(LabelNode label) {
    return !loops.containsKey(label) && !handlers.contains(label);
  }

  boolean isReachedOnlyFrom(LabelNode label, AbstractInsnNode jump) {
    // A class reader makes one label for each place, and puts it before the line and the frame.
    AbstractInsnNode before = label.getPrevious();
    return sources.get(label) == jump
        && !handlers.contains(label)
        && before != null
        && neverFallsThrough(before);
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

  static boolean neverFallsThrough(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    return opcode == Opcodes.GOTO
        || opcode == Opcodes.ATHROW
        || isSwitch(node)
        || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
  }
}
