package dev.faultline.agent.instrument;

import dev.faultline.trace.Site;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A site, and the instruction beside which its probe goes. */
final class Placement {
  Site site;
  final AbstractInsnNode instruction;
  final boolean after;

  /** Whether the site has no event, because the next one implies it. */
  boolean silent;

  /** Whether its segment can fail to link, or publish a value, before its probe runs. */
  boolean late;

  Placement(Site site, AbstractInsnNode instruction, boolean after) {
    this.site = site;
    this.instruction = instruction;
    this.after = after;
  }
}
