package dev.faultline.agent.instrument;

import dev.faultline.trace.Site;
import dev.faultline.trace.Site.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Silences the sites whose event a reader can work out from the next one. Such a site cannot throw,
 * and is the only way to each site that follows it: a jump to blocks that nothing else leads to, or
 * a read of a field of {@code this}.
 */
final class Implications {
  private final SitePlan plan;
  private final Blocks blocks;
  private final List<Placement> placements;

  /** The first placement of each block that starts at a label. */
  private final Map<LabelNode, Integer> heads;

  Implications(SitePlan plan, Map<LabelNode, Integer> heads) {
    this.plan = plan;
    this.blocks = plan.blocks;
    this.placements = plan.placements;
    this.heads = heads;
  }

  void apply() {
    boolean steadyThis = hasSteadyThis();
    BitSet starts = new BitSet();
    // Where a path may arrive with no event of this span having named this.
    BitSet unnamed = new BitSet();
    heads.forEach(
        (label, head) -> {
          starts.set(head);
          unnamed.set(head, !blocks.isReachedOnlyForwards(label));
        });
    boolean named = placements.get(0).site.operands != 0;
    for (int i = 1; i < placements.size() - 1; i++) {
      Placement placement = placements.get(i);
      AbstractInsnNode instruction = placement.instruction;
      named &= !unnamed.get(i);
      if (placement.site.kind == Kind.FIELD_READ && steadyThis && plan.readsThis(instruction)) {
        if (named && !starts.get(i + 1) && !placements.get(i + 1).late) {
          silence(i, i + 1);
        }
        named = true;
      } else if (placement.site.kind == Kind.CALL || placement.site.kind == Kind.LINK) {
        // The frame may wait in there until the next span, which never sees it start.
        named = false;
      } else if (placement.site.kind == Kind.STEP && !placement.after) {
        for (LabelNode target : Blocks.targets(instruction)) {
          unnamed.set(head(target), unnamed.get(head(target)) || !named);
        }
        silenceJump(i, instruction);
      }
      named |= !placement.after && Blocks.neverFallsThrough(instruction) && starts.get(i + 1);
    }
  }

  /**
   * A read must be logged before its lock is released, or it could seem to follow a later write.
   */
  private boolean hasSteadyThis() {
    for (AbstractInsnNode node : plan.method.instructions) {
      if (node.getOpcode() == Opcodes.MONITORENTER
          || (node.getOpcode() == Opcodes.ASTORE && ((VarInsnNode) node).var == 0)) {
        return false;
      }
    }
    return true;
  }

  private void silenceJump(int jump, AbstractInsnNode instruction) {
    List<Integer> successors = new ArrayList<>();
    for (LabelNode target : Blocks.targets(instruction)) {
      if (!blocks.isReachedOnlyFrom(target, instruction)) {
        return;
      }
      successors.add(head(target));
    }
    if (Blocks.isConditional(instruction)) {
      successors.add(jump + 1);
    }
    for (int successor : successors) {
      if (placements.get(successor).late) {
        return;
      }
    }
    for (int successor : successors) {
      silence(jump, successor);
    }
  }

  private int head(LabelNode label) {
    return Objects.requireNonNull(heads.get(label));
  }

  private void silence(int site, int successor) {
    placements.get(site).silent = true;
    Placement next = placements.get(successor);
    Site old = next.site;
    next.site = new Site(old.kind, old.first, old.last, old.operands, old.counted, site);
  }
}
