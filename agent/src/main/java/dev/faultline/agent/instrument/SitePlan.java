package dev.faultline.agent.instrument;

import dev.faultline.agent.runtime.ValueProbe;
import dev.faultline.trace.Site;
import dev.faultline.trace.Site.Kind;
import dev.faultline.trace.TracedMethod.Detail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Cuts a method into segments. A segment ends at each instruction that can throw, call or jump, and
 * its probe goes just before that instruction, so the last event of a frame marks the exact point
 * of a throw. The first site is ENTER and the last is UNWIND.
 */
final class SitePlan {
  final MethodNode method;
  final List<Placement> placements = new ArrayList<>();

  /** The calls of {@code Runtime.halt}. */
  final List<AbstractInsnNode> halts = new ArrayList<>();

  final Blocks blocks;
  final boolean constructor;
  final @Nullable AbstractInsnNode superCall;

  /** Whether an exception can leave it, apart from an error of the JVM. */
  boolean mayThrow;

  private final ClassNode owner;
  private final Detail detail;
  final Operands operands;

  /** Whether it has a site for values. */
  final boolean values;

  private final Map<LabelNode, Integer> heads = new HashMap<>();
  private int index;
  private int first;
  private boolean counted = true;
  private boolean initialized;
  private boolean wroteEarly;
  private boolean late;
  private int handler = -1;

  SitePlan(ClassNode owner, MethodNode method, Detail detail, Operands operands, boolean values) {
    this.values = values;
    this.owner = owner;
    this.method = method;
    this.detail = detail;
    this.operands = operands;
    this.constructor = method.name.equals("<init>");
    this.superCall = constructor ? SuperCall.find(method) : null;
    this.initialized = !constructor;
    this.blocks = new Blocks(method);
    AbstractInsnNode start = method.instructions.getFirst();
    boolean full = detail == Detail.FULL;
    boolean self = full && !constructor && (method.access & Opcodes.ACC_STATIC) == 0;
    Site enter = new Site(Kind.ENTER, 0, -1, self ? Site.OBJECT : 0, false);
    placements.add(new Placement(enter, start, false));
    if (values) {
      placements.add(
          ValueProbe.SITE, new Placement(new Site(Kind.VALUE, 0, -1, 0, false), start, false));
    }
    long parameters = Operands.ofArguments(method.desc);
    if (full && parameters != 0 && method.name.startsWith("lambda$")) {
      placements.add(
          new Placement(new Site(Kind.PARAMETERS, 0, -1, parameters, false), start, false));
    }
    planBody();
    placements.add(new Placement(new Site(Kind.UNWIND, 0, -1, 0, false), start, false));
    if (full) {
      new Implications(this, heads).apply();
    } else if (detail == Detail.METHOD) {
      placements.get(0).site = new Site(Kind.ENTER, 0, index - 1, 0, true);
    }
  }

  private void planBody() {
    AbstractInsnNode previous = null;
    boolean selfCovered = false;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode) {
        LabelNode label = (LabelNode) node;
        if (previous != null && blocks.starts(label)) {
          endBlock(previous);
          previous = null;
        }
        if (blocks.starts(label)) {
          heads.put(label, placements.size());
        }
        if (blocks.handles(label)) {
          handler = index;
        }
        selfCovered = blocks.isSelfCovered(label, selfCovered);
      } else if (node instanceof LineNumberNode) {
        counted = true;
      } else if (node.getOpcode() >= 0) {
        // A probe that overflowed the stack in a handler that covers itself would loop for ever.
        if (!selfCovered) {
          planCatch(node);
        }
        plan(node);
        previous = node;
        index++;
      }
    }
  }

  private void planCatch(AbstractInsnNode node) {
    if (handler >= 0 && detail != Detail.METHOD) {
      Site site = new Site(Kind.CATCH, handler, handler - 1, 0, false);
      placements.add(new Placement(site, node, false));
    }
    handler = -1;
  }

  /** Control falls into a block that others jump to. */
  private void endBlock(AbstractInsnNode previous) {
    // The empty segment after a branch tells its two sides apart by counts alone.
    if (first < index || Blocks.isConditional(previous)) {
      add(Kind.STEP, index - 1, 0, previous, true);
    }
    counted = true;
  }

  private void plan(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      boolean object = Operands.isRecorded(Type.getReturnType(method.desc));
      end(Kind.RETURN, object ? Site.OBJECT : 0, node);
    } else if (node instanceof JumpInsnNode || Blocks.isSwitch(node) || opcode == Opcodes.RET) {
      counted |= opcode != Opcodes.GOTO;
      end(Kind.STEP, 0, node);
      counted = true;
    } else if (node instanceof FieldInsnNode) {
      planField((FieldInsnNode) node);
    } else if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
      end(Kind.CALL, operands.ofCall(node), node);
      if (operands.recordsResult(node) || (node == superCall && wroteEarly)) {
        add(Kind.RESULT, index, Site.OBJECT, node, true);
      }
      initialized |= node == superCall;
      if (Operands.isHalt(node)) {
        halts.add(node);
      }
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      end(Kind.ARRAY_READ, Site.OBJECT | Site.INDEX, node);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      long value = opcode == Opcodes.AASTORE ? Site.VALUE : 0;
      end(Kind.ARRAY_WRITE, Site.OBJECT | Site.INDEX | value, node);
    } else if (opcode == Opcodes.NEWARRAY
        || opcode == Opcodes.ANEWARRAY
        || opcode == Opcodes.MULTIANEWARRAY) {
      end(Kind.STEP, 0, node);
      add(Kind.RESULT, index, Site.OBJECT, node, true);
      if (opcode == Opcodes.MULTIANEWARRAY) {
        add(Kind.NESTED, index, Site.OBJECT | Site.VALUE, node, true);
      }
    } else if (opcode == Opcodes.NEW) {
      link(((TypeInsnNode) node).desc, node);
    } else if (mayThrow(node)) {
      end(Kind.STEP, opcode == Opcodes.ATHROW ? Site.OBJECT : 0, node);
    } else if (opcode == Opcodes.INSTANCEOF) {
      late |= mayFailToLink(((TypeInsnNode) node).desc);
    } else if (opcode == Opcodes.LDC) {
      Object constant = ((LdcInsnNode) node).cst;
      late |= !(constant instanceof Number || constant instanceof String);
    }
  }

  private void planField(FieldInsnNode field) {
    long value = Operands.isRecorded(Type.getType(field.desc)) ? Site.VALUE : 0;
    if (field.getOpcode() == Opcodes.GETFIELD) {
      end(Kind.FIELD_READ, Site.OBJECT, field);
    } else if (field.getOpcode() == Opcodes.PUTFIELD) {
      boolean early = !initialized && field.owner.equals(owner.name);
      wroteEarly |= early;
      end(Kind.FIELD_WRITE, (early ? 0 : Site.OBJECT) | value, field);
    } else {
      link(field.owner, field);
      if (field.getOpcode() == Opcodes.PUTSTATIC) {
        // After the write, so that a class initializer which it triggers comes first.
        late = true;
        add(Kind.STATIC_WRITE, index, value, field, true);
      }
    }
  }

  private void link(String className, AbstractInsnNode node) {
    if (operands.mayInitialize(className)) {
      end(Kind.LINK, 0, node);
      first = index;
    } else {
      late |= mayFailToLink(className);
    }
  }

  private boolean mayFailToLink(String className) {
    return !className.equals(owner.name) && !className.startsWith("java/");
  }

  private static boolean mayThrow(AbstractInsnNode node) {
    switch (node.getOpcode()) {
      case Opcodes.IDIV:
      case Opcodes.IREM:
      case Opcodes.LDIV:
      case Opcodes.LREM:
        return !isNonZeroConstant(node.getPrevious());
      case Opcodes.ARRAYLENGTH:
      case Opcodes.ATHROW:
      case Opcodes.CHECKCAST:
      case Opcodes.MONITORENTER:
        return true;
      default:
        return false;
    }
  }

  private static boolean isNonZeroConstant(AbstractInsnNode node) {
    if (node instanceof LdcInsnNode) {
      Object constant = ((LdcInsnNode) node).cst;
      return constant instanceof Number && ((Number) constant).longValue() != 0;
    }
    return (node instanceof IntInsnNode && ((IntInsnNode) node).operand != 0)
        || (node.getOpcode() >= Opcodes.ICONST_1 && node.getOpcode() <= Opcodes.ICONST_5);
  }

  private void end(Kind kind, long recorded, AbstractInsnNode node) {
    planCatch(node);
    mayThrow |= kind != Kind.RETURN && !(node instanceof JumpInsnNode) && !readsThis(node);
    add(kind, index, recorded, node, false);
  }

  boolean readsThis(AbstractInsnNode node) {
    AbstractInsnNode before = node.getPrevious();
    return node.getOpcode() == Opcodes.GETFIELD
        && (method.access & Opcodes.ACC_STATIC) == 0
        && before.getOpcode() == Opcodes.ALOAD
        && ((VarInsnNode) before).var == 0;
  }

  private void add(Kind kind, int last, long recorded, AbstractInsnNode node, boolean after) {
    if (detail == Detail.FULL) {
      Placement placement =
          new Placement(new Site(kind, first, last, recorded, counted), node, after);
      placement.late = late;
      late = false;
      placements.add(placement);
    } else if (kind == Kind.RETURN) {
      boolean lines = detail == Detail.LINES;
      Site site = new Site(kind, first, lines ? last : first - 1, 0, lines && counted);
      placements.add(new Placement(site, node, after));
    } else if (detail == Detail.LINES && counted) {
      placements.add(new Placement(new Site(Kind.STEP, first, last, 0, true), node, after));
    }
    first = last + 1;
    counted = false;
  }
}
