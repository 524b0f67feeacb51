package dev.faultline.agent.instrument;

import dev.faultline.trace.ValueTag;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the probes that record values, between a method's instructions and their other probes. Each
 * takes a copy of its value, and an object that an instruction uses never leaves the stack, so the
 * JVM's message for a null one stays the same.
 */
final class ValueInserter {
  private static final Type OBJECT = Type.getType(Object.class);

  /** The types of the instructions that come in a row, such as ISTORE to ASTORE. */
  private static final Type[] TYPES = {
    Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE, OBJECT
  };

  /** The results of I2L to I2S, as indices into the types. */
  private static final String CONVERSIONS = "123023013012000";

  private final SitePlan plan;
  private final MethodNode method;
  private final int countsLocal;

  /** By instruction, the code that goes just before it and just after it. */
  private final Map<AbstractInsnNode, InsnList> before = new LinkedHashMap<>();

  private final Map<AbstractInsnNode, InsnList> after = new LinkedHashMap<>();
  private int maxLocals;
  private int index;

  /** To be made while the method is still as it was compiled. */
  ValueInserter(SitePlan plan, int countsLocal) {
    this.plan = plan;
    this.method = plan.method;
    this.countsLocal = countsLocal;
    boolean selfCovered = false;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LabelNode) {
        selfCovered = plan.blocks.isSelfCovered((LabelNode) node, selfCovered);
      } else if (node.getOpcode() >= 0) {
        // A probe that overflowed the stack in a handler that covers itself would loop for ever.
        if (!selfCovered) {
          before.put(node, new InsnList());
          after.put(node, new InsnList());
          plan(node);
        }
        index++;
      }
    }
    // The other probe of a return closes the frame, so the value must be taken before it.
    before.forEach(
        (node, code) -> {
          if (node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.ARETURN) {
            method.instructions.insertBefore(node, code);
          }
        });
  }

  /** The code for the handler that sees an exception leave the method. */
  InsnList thrown() {
    index = ValueTag.ENTRY;
    InsnList code = new InsnList();
    top(code, OBJECT, ValueTag.THROWN);
    return code;
  }

  /** To be called once the other probes are in place. Returns the code for the method's entry. */
  InsnList insert() {
    before.forEach(method.instructions::insertBefore);
    after.forEach(method.instructions::insert);
    method.maxLocals = Math.max(method.maxLocals, maxLocals);
    index = ValueTag.ENTRY;
    InsnList entry = new InsnList();
    int position = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    if (position == 1 && !plan.constructor) {
      local(entry, "value", OBJECT, 0, 0);
    }
    int local = position;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      local(entry, "value", type, local, position++);
      local += type.getSize();
    }
    return entry;
  }

  private void plan(AbstractInsnNode node) {
    InsnList first = Objects.requireNonNull(before.get(node));
    InsnList then = Objects.requireNonNull(after.get(node));
    int opcode = node.getOpcode();
    Type taken = taken(node);
    Type pushed = pushed(node);
    if (taken != null) {
      top(first, taken, ValueTag.RESULT);
    } else if (pushed != null) {
      top(then, pushed, ValueTag.RESULT);
    } else if (opcode == Opcodes.IINC) {
      local(then, "value", Type.INT_TYPE, ((IincInsnNode) node).var, ValueTag.RESULT);
    } else if (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG) {
      pair(first, TYPES[1 + (opcode - Opcodes.LCMP + 1) / 2]);
    } else if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE) {
      pair(first, opcode >= Opcodes.IF_ACMPEQ ? OBJECT : Type.INT_TYPE);
    } else if (Blocks.isConditional(node) || Blocks.isSwitch(node)) {
      top(first, opcode >= Opcodes.IFNULL ? OBJECT : Type.INT_TYPE, 1);
    }
    if (node instanceof MethodInsnNode) {
      call((MethodInsnNode) node, first, then);
    }
  }

  /** The type of what an instruction stores, returns or throws. */
  private @Nullable Type taken(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE) {
      return TYPES[opcode - Opcodes.ISTORE];
    }
    if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      return element(opcode - Opcodes.IASTORE);
    }
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
      return TYPES[opcode - Opcodes.IRETURN];
    }
    if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
      return Type.getType(((FieldInsnNode) node).desc);
    }
    return opcode == Opcodes.ATHROW ? OBJECT : null;
  }

  /** The type of what an instruction computes or reads from the heap. */
  private static @Nullable Type pushed(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      return element(opcode - Opcodes.IALOAD);
    }
    if (opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR) {
      return TYPES[(opcode - Opcodes.IADD) % (opcode < Opcodes.ISHL ? 4 : 2)];
    }
    if (opcode >= Opcodes.I2L && opcode <= Opcodes.I2S) {
      return TYPES[CONVERSIONS.charAt(opcode - Opcodes.I2L) - '0'];
    }
    if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
      return Type.getType(((FieldInsnNode) node).desc);
    }
    if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
      Type result = Type.getReturnType(Operands.descriptor(node));
      return result.getSort() == Type.VOID ? null : result;
    }
    if (opcode == Opcodes.ARRAYLENGTH || opcode == Opcodes.INSTANCEOF) {
      return Type.INT_TYPE;
    }
    boolean array =
        opcode == Opcodes.NEWARRAY
            || opcode == Opcodes.ANEWARRAY
            || opcode == Opcodes.MULTIANEWARRAY;
    return array || opcode == Opcodes.CHECKCAST ? OBJECT : null;
  }

  private static Type element(int kind) {
    return kind < TYPES.length ? TYPES[kind] : Type.INT_TYPE;
  }

  /** Untraced code shows nothing itself, so its last argument is taken, and what it was handed. */
  private void call(MethodInsnNode call, InsnList first, InsnList then) {
    boolean constructs = Operands.isConstructor(call);
    boolean untraced = !plan.operands.mayBeTraced(call.owner);
    if (!constructs && !untraced) {
      then.add(returned());
      return;
    }
    Type[] types = Type.getArgumentTypes(call.desc);
    int[] locals = new int[types.length];
    int next = countsLocal + 1;
    for (int i = types.length - 1; i >= 0; i--) {
      locals[i] = next;
      next += types[i].getSize();
      first.add(new VarInsnNode(types[i].getOpcode(Opcodes.ISTORE), locals[i]));
    }
    maxLocals = Math.max(maxLocals, next + 1);
    if (constructs) {
      // The verifier lets nobody see the object until its constructor has run.
      first.add(new InsnNode(Opcodes.DUP));
      probe(then, "value", OBJECT, ValueTag.RESULT);
    } else if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      first.add(new InsnNode(Opcodes.DUP));
      first.add(new VarInsnNode(Opcodes.ASTORE, next));
      release(then, next, 0);
    }
    SettingReads.announce(call, locals, first);
    for (int i = 0; i < types.length; i++) {
      first.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), locals[i]));
      if (types[i].getSort() >= Type.ARRAY) {
        release(then, locals[i], i + 1);
      }
    }
    if (types.length > 0 && !constructs && call.getOpcode() != Opcodes.INVOKESTATIC) {
      top(first, types[types.length - 1], 1);
    }
    then.add(returned());
  }

  /** The local would otherwise keep alive an object that a test expects to be collected. */
  private void release(InsnList code, int local, int position) {
    local(code, "contents", OBJECT, local, ValueTag.AFTER + position);
    code.add(new InsnNode(Opcodes.ACONST_NULL));
    code.add(new VarInsnNode(Opcodes.ASTORE, local));
  }

  private InsnList returned() {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
    code.add(ProbeCode.invocation("returned", "(" + ProbeCode.COUNTS + ")V"));
    return code;
  }

  private void pair(InsnList code, Type type) {
    maxLocals = Math.max(maxLocals, countsLocal + 3);
    if (type.getSize() == 1) {
      code.add(new InsnNode(Opcodes.DUP2));
      probe(code, "value", type, 2);
      probe(code, "value", type, 1);
    } else {
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), countsLocal + 1));
      top(code, type, 1);
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), countsLocal + 1));
      top(code, type, 2);
    }
  }

  private void top(InsnList code, Type type, int slot) {
    code.add(new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
    probe(code, "value", type, slot);
  }

  private void local(InsnList code, String name, Type type, int local, int slot) {
    code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local));
    probe(code, name, type, slot);
  }

  private void probe(InsnList code, String name, Type type, int slot) {
    Type passed =
        type.getSort() >= Type.ARRAY ? OBJECT : type.getSort() <= Type.INT ? Type.INT_TYPE : type;
    code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
    code.add(ProbeCode.constant((short) index));
    code.add(ProbeCode.constant(slot));
    code.add(ProbeCode.invocation(name, "(" + passed + ProbeCode.COUNTS + "II)V"));
  }
}
