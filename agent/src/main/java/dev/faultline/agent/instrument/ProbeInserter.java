package dev.faultline.agent.instrument;

import dev.faultline.trace.Site;
import dev.faultline.trace.Site.Kind;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Carries out a method's plan. The method's counts live in one new local. */
final class ProbeInserter {
  /** A longer method without a loop is mostly a test or a table, and not worth guards. */
  private static final int MAX_STRAIGHT_SITES = 128;

  private final ClassNode owner;
  private final boolean guards;
  private final SitePlan plan;
  private final MethodNode method;
  private final InsnList code;
  private final int countsLocal;
  private final boolean hasFrames;
  private final boolean initializer;
  private final boolean hitOnly;

  /**
   * A {@code compact} method has no guards. It is half the size, but calls its probes past the
   * budget too.
   */
  ProbeInserter(ClassNode owner, SitePlan plan, boolean hitOnly, boolean compact) {
    this.owner = owner;
    this.guards =
        !hitOnly
            && !compact
            && (plan.placements.size() <= MAX_STRAIGHT_SITES || !plan.blocks.loops().isEmpty());
    this.hitOnly = hitOnly;
    this.plan = plan;
    this.method = plan.method;
    this.code = method.instructions;
    this.countsLocal = method.maxLocals;
    this.hasFrames = (owner.version & 0xffff) >= Opcodes.V1_6;
    this.initializer = method.name.equals("<clinit>");
  }

  /** {@code number} is the method's among the {@link dev.faultline.agent.runtime.Methods}. */
  void insert(int number) {
    List<TightLoop> loops =
        guards && !plan.blocks.loops().isEmpty()
            ? TightLoop.in(owner, method, plan.blocks)
            : Collections.emptyList();
    ValueInserter values = plan.values ? new ValueInserter(plan, countsLocal) : null;
    Frames.pinAllocations(code);
    Frames.addLocal(code, countsLocal, ProbeCode.COUNTS);
    LabelNode covered = new LabelNode();
    if (plan.superCall != null) {
      code.insert(plan.superCall, covered);
    }
    InsnList entry = entryLine();
    List<Placement> placements = plan.placements;
    AbstractInsnNode lastAfter = null;
    for (int i = 0; i < placements.size(); i++) {
      Placement placement = placements.get(i);
      Site site = placement.site;
      if (site.kind == Kind.VALUE) {
        continue;
      }
      ProbeCode probe = new ProbeCode(countsLocal, i, site.counted);
      if (site.kind == Kind.ENTER) {
        probe.enter(initializer ? "enterInitializer" : "enter", site.operands != 0, number);
      } else {
        write(probe, placement, placements.get(Math.min(i + 1, placements.size() - 1)));
      }
      method.maxLocals = Math.max(method.maxLocals, probe.maxLocals);
      if (site.kind == Kind.ENTER || site.kind == Kind.PARAMETERS) {
        entry.add(probe.code);
      } else if (site.kind == Kind.UNWIND) {
        if (values != null) {
          probe.code.insert(values.thrown());
        }
        addUnwind(entry, covered, probe.code);
      } else if (placement.after) {
        Placement before = placements.get(i - 1);
        boolean second = before.after && before.instruction == placement.instruction;
        AbstractInsnNode anchor = second ? lastAfter : placement.instruction;
        lastAfter = probe.code.getLast();
        code.insert(anchor, probe.code);
      } else {
        code.insertBefore(Frames.anchor(placement.instruction), probe.code);
      }
    }
    for (AbstractInsnNode halt : plan.halts) {
      code.insertBefore(halt, ProbeCode.beforeHalt());
    }
    ThreadStacks.scale(code);
    if (values != null) {
      entry.add(values.insert());
    }
    code.insert(entry);
    method.maxStack += ProbeCode.STACK;
    loops.forEach(loop -> loop.addCountingBody(countsLocal));
    if (guards && hasFrames) {
      GuardFrames.add(owner.name, method, countsLocal);
    }
  }

  /** Gives the entry probe the method's first line, as a stack overflow there would have had. */
  private InsnList entryLine() {
    InsnList entry = new InsnList();
    for (AbstractInsnNode node = code.getFirst(); node.getOpcode() < 0; node = node.getNext()) {
      if (node instanceof LineNumberNode && entry.size() == 0) {
        LabelNode start = new LabelNode();
        entry.add(start);
        entry.add(new LineNumberNode(((LineNumberNode) node).line, start));
      }
    }
    return entry;
  }

  private void write(ProbeCode probe, Placement placement, Placement next) {
    Site site = placement.site;
    AbstractInsnNode instruction = placement.instruction;
    if (hitOnly || placement.silent) {
      probe.count();
    } else if (site.kind == Kind.UNWIND) {
      probe.step();
    } else {
      boolean constructs = Operands.isConstructor(instruction);
      if (constructs && site.kind == Kind.CALL && next.site.kind == Kind.RESULT) {
        probe.keepReceiver(instruction);
      }
      if (guards) {
        probe.guard();
      }
      writeEvent(probe, site, instruction);
      probe.endGuard();
      if (constructs && site.kind == Kind.RESULT) {
        probe.dropReceiver();
      }
    }
    if ((site.kind == Kind.RETURN || site.kind == Kind.UNWIND) && initializer) {
      probe.leaveInitializer();
    }
  }

  private void writeEvent(ProbeCode probe, Site site, AbstractInsnNode instruction) {
    if (site.operands == 0) {
      probe.step();
      return;
    }
    switch (site.kind) {
      case CALL:
        probe.call(instruction, site.operands);
        break;
      case PARAMETERS:
        probe.parameters(method.desc, (method.access & Opcodes.ACC_STATIC) != 0, site.operands);
        break;
      case FIELD_WRITE:
        probe.fieldWrite((FieldInsnNode) instruction, site.operands);
        break;
      case STATIC_WRITE:
        probe.staticValue((FieldInsnNode) instruction);
        break;
      case ARRAY_READ:
        probe.arrayRead();
        break;
      case ARRAY_WRITE:
        probe.arrayWrite(instruction.getOpcode());
        break;
      case NESTED:
        probe.nested();
        break;
      default:
        probe.top();
    }
  }

  /** A last handler that sees every exception leave. The verifier forbids one over a super call. */
  private void addUnwind(InsnList entry, LabelNode covered, InsnList probe) {
    if (!initializer && (hitOnly || !plan.mayThrow)) {
      return;
    }
    if (!plan.constructor) {
      entry.add(covered);
    } else if (plan.superCall == null) {
      return;
    }
    LabelNode handler = new LabelNode();
    code.add(handler);
    if (hasFrames) {
      code.add(Frames.ofHandler(countsLocal, ProbeCode.COUNTS));
    }
    code.add(probe);
    code.add(new InsnNode(Opcodes.ATHROW));
    method.tryCatchBlocks.add(new TryCatchBlockNode(covered, handler, handler, null));
  }
}
