package dev.faultline.slicer.branches;

import dev.faultline.slicer.program.MethodCode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * The conditional jumps and switches of a method. Their sides are numbered as JaCoCo numbers them,
 * and the edges of the method are all those sides in a row.
 */
final class Decisions {
  private Decisions() {}

  static boolean isConditional(AbstractInsnNode instruction) {
    return instruction instanceof JumpInsnNode
        && instruction.getOpcode() != Opcodes.GOTO
        && instruction.getOpcode() != Opcodes.JSR;
  }

  /** 0 for an instruction that decides nothing. */
  static int sides(AbstractInsnNode instruction) {
    return isConditional(instruction) ? 2 : targets(instruction).size();
  }

  /** A switch's distinct targets, the default first; none for any other instruction. */
  static List<LabelNode> targets(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return distinct(table.dflt, table.labels);
    }
    return instruction instanceof LookupSwitchInsnNode lookup
        ? distinct(lookup.dflt, lookup.labels)
        : List.of();
  }

  /** The number of each instruction's first edge, and at the end how many edges there are. */
  static int[] firstEdges(MethodCode method) {
    int[] first = new int[method.size() + 1];
    for (int i = 1; i < first.length; i++) {
      first[i] = first[i - 1] + sides(method.instruction(i - 1));
    }
    return first;
  }

  private static List<LabelNode> distinct(LabelNode fallback, List<LabelNode> cases) {
    Set<LabelNode> labels = new LinkedHashSet<>(List.of(fallback));
    labels.addAll(cases);
    return List.copyOf(labels);
  }
}
