package dev.faultline.agent.instrument;

import dev.faultline.trace.Site;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The instructions of one probe. The object that an instruction uses never leaves the operand
 * stack, so the JVM's message for a null one stays the same.
 */
final class ProbeCode {
  static final String LOG = "dev/faultline/agent/runtime/Log";

  /** The most that a probe adds to the operand stack. */
  static final int STACK = 6;

  private static final String PROBE = "dev/faultline/agent/runtime/Probe";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String LOG_TYPE = "L" + LOG + ";";
  private static final String STEP = "(" + LOG_TYPE + "I)V";
  private static final String ONE = "(" + OBJECT + LOG_TYPE + "I)V";
  private static final String TWO = "(" + OBJECT + OBJECT + LOG_TYPE + "I)V";
  private static final String CELL = "(" + OBJECT + "I" + LOG_TYPE + "I)V";
  private static final String CELL_VALUE = "(" + OBJECT + "I" + OBJECT + LOG_TYPE + "I)V";
  private static final Type[] ELEMENTS = {
    Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE, Type.getType(OBJECT)
  };

  final InsnList code = new InsnList();

  /** The first local that the probe leaves unused. */
  int maxLocals;

  private final int logLocal;
  private final int probe;

  ProbeCode(int logLocal, int probe) {
    this.logLocal = logLocal;
    this.probe = probe;
    this.maxLocals = logLocal + 1;
  }

  void enter(String name, boolean self) {
    if (self) {
      code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    }
    pushProbe();
    invoke(name, (self ? "(" + OBJECT + "I)" : "(I)") + LOG_TYPE);
    code.add(new VarInsnNode(Opcodes.ASTORE, logLocal));
  }

  void leave(String name) {
    code.add(new VarInsnNode(Opcodes.ALOAD, logLocal));
    invoke(name, "(" + LOG_TYPE + ")V");
  }

  void unwind() {
    event("unwind", STEP);
  }

  void step() {
    event("step", STEP);
  }

  /** Records the top of the stack. */
  void top() {
    add(Opcodes.DUP);
    consumeTop();
  }

  void consumeTop() {
    event("one", ONE);
  }

  void nested() {
    add(Opcodes.DUP);
    event("nested", ONE);
  }

  void arrayRead() {
    add(Opcodes.DUP2);
    event("cell", CELL);
  }

  void arrayWrite(int opcode) {
    int kind = opcode - Opcodes.IASTORE;
    if (opcode == Opcodes.AASTORE) {
      Type[] value = {ELEMENTS[kind]};
      int[] locals = spill(value);
      add(Opcodes.DUP2);
      code.add(new VarInsnNode(Opcodes.ALOAD, locals[0]));
      event("cell", CELL_VALUE);
      reload(value, locals);
    } else {
      Type[] value = {kind < ELEMENTS.length ? ELEMENTS[kind] : Type.INT_TYPE};
      int[] locals = spill(value);
      arrayRead();
      reload(value, locals);
    }
  }

  void fieldWrite(FieldInsnNode field, long operands) {
    if (operands == (Site.OBJECT | Site.VALUE)) {
      add(Opcodes.DUP2);
      event("two", TWO);
    } else if (operands == Site.VALUE) {
      top();
    } else {
      Type[] value = {Type.getType(field.desc)};
      int[] locals = spill(value);
      top();
      reload(value, locals);
    }
  }

  void staticValue(FieldInsnNode field) {
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, field.owner, field.name, field.desc));
    consumeTop();
  }

  void parameters(String descriptor, boolean isStatic, long operands) {
    Type[] types = Type.getArgumentTypes(descriptor);
    int[] locals = new int[types.length];
    int local = isStatic ? 0 : 1;
    for (int i = 0; i < types.length; i++) {
      locals[i] = local;
      local += types[i].getSize();
    }
    operands(types, locals, operands);
    step();
  }

  /** With {@code keepReceiver}, a copy of a constructor's receiver stays below the call. */
  void call(AbstractInsnNode call, long operands, boolean keepReceiver) {
    Type[] types = Type.getArgumentTypes(Operands.descriptor(call));
    long last = types.length < Long.SIZE ? 1L << types.length : 0;
    if (!keepReceiver && operands == 0) {
      step();
    } else if (!keepReceiver && operands == last) {
      top();
    } else if (!keepReceiver && types.length > 0 && operands == (last | last >>> 1)) {
      add(Opcodes.DUP2);
      event("two", TWO);
    } else {
      int[] locals = spill(types);
      if (keepReceiver) {
        add(Opcodes.DUP);
      }
      if (operands == Site.OBJECT) {
        top();
      } else {
        if ((operands & Site.OBJECT) != 0) {
          add(Opcodes.DUP);
          operand(OBJECT);
        }
        operands(types, locals, operands);
        step();
      }
      reload(types, locals);
    }
  }

  private void operands(Type[] types, int[] locals, long operands) {
    for (int i = 0; i < Math.min(types.length, Long.SIZE - 1); i++) {
      if ((operands & 2L << i) != 0) {
        code.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), locals[i]));
        operand(types[i].getSort() == Type.INT ? "I" : OBJECT);
      }
    }
  }

  private void operand(String type) {
    code.add(new VarInsnNode(Opcodes.ALOAD, logLocal));
    invoke("operand", "(" + type + LOG_TYPE + ")V");
  }

  private int[] spill(Type[] types) {
    int[] locals = new int[types.length];
    for (int i = types.length - 1; i >= 0; i--) {
      locals[i] = maxLocals;
      maxLocals += types[i].getSize();
      code.add(new VarInsnNode(types[i].getOpcode(Opcodes.ISTORE), locals[i]));
    }
    return locals;
  }

  private void reload(Type[] types, int[] locals) {
    for (int i = 0; i < types.length; i++) {
      code.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), locals[i]));
      if (types[i].getSort() >= Type.ARRAY) {
        // Or the local would keep alive an object that a test expects to be collected.
        add(Opcodes.ACONST_NULL);
        code.add(new VarInsnNode(Opcodes.ASTORE, locals[i]));
      }
    }
  }

  private void event(String name, String descriptor) {
    code.add(new VarInsnNode(Opcodes.ALOAD, logLocal));
    pushProbe();
    invoke((probe & 1) == 0 ? name : name + "Counted", descriptor);
  }

  private void pushProbe() {
    code.add(
        probe <= Short.MAX_VALUE ? new IntInsnNode(Opcodes.SIPUSH, probe) : new LdcInsnNode(probe));
  }

  private void invoke(String name, String descriptor) {
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, name, descriptor, false));
  }

  private void add(int opcode) {
    code.add(new InsnNode(opcode));
  }
}
