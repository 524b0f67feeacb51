package dev.faultline.agent.instrument;

import dev.faultline.agent.boot.BootProbe;
import dev.faultline.agent.runtime.Counters;
import dev.faultline.agent.runtime.Probe;
import dev.faultline.agent.runtime.ValueProbe;
import dev.faultline.trace.Site;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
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
  static final String COUNTS = "[J";

  /** The most that a probe adds to the operand stack. */
  static final int STACK = 7;

  /** Only the boot loader may define a class under {@code java.}. */
  static final Class<?> TARGET =
      Probe.class.getClassLoader() == null ? BootProbe.class : ValueProbe.class;

  private static final String PROBE = Type.getInternalName(TARGET);

  private static final String OBJECT = "Ljava/lang/Object;";

  /** By their number, the probes that take only objects. */
  private static final String[] OBJECTS = {"step", "one", "two", "three"};

  private static final Type[] ELEMENTS = {
    Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE, Type.getType(OBJECT)
  };

  final InsnList code = new InsnList();

  /** The first local that the probe leaves unused. */
  int maxLocals;

  private final int countsLocal;
  private final int at;

  /** Whether the site has yet to be counted. */
  private boolean counted;

  private @Nullable Guard guard;

  /** {@code site} is the site's position in its method. */
  ProbeCode(int countsLocal, int site, boolean counted) {
    this.countsLocal = countsLocal;
    this.at = Counters.FIRST + site;
    this.counted = counted;
    this.maxLocals = countsLocal + 1;
  }

  void enter(String name, boolean self, int method) {
    if (self) {
      code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    }
    push(method);
    invoke(name, (self ? "(" + OBJECT + "I)" : "(I)") + COUNTS);
    code.add(new VarInsnNode(Opcodes.ASTORE, countsLocal));
    count();
  }

  static AbstractInsnNode beforeHalt() {
    return invocation("beforeHalt", "()V");
  }

  static AbstractInsnNode stackSize() {
    return invocation("stackSize", "(J)J");
  }

  void leaveInitializer() {
    invoke("leaveInitializer", "()V");
  }

  /** Counts, and skips what follows up to {@link #endGuard} unless the thread records. */
  void guard() {
    count();
    guard = Guard.add(code, countsLocal, /* whileRecording= */ false);
  }

  void endGuard() {
    if (guard != null) {
      code.add(guard.label);
    }
  }

  /** Leaves a copy of a constructor's receiver below the call, for the site of its result. */
  void keepReceiver(AbstractInsnNode call) {
    Type[] types = Type.getArgumentTypes(Operands.descriptor(call));
    int[] locals = spill(types);
    add(Opcodes.DUP);
    reload(types, locals);
  }

  void dropReceiver() {
    add(Opcodes.POP);
  }

  /** All that a site needs if it has no event. */
  void count() {
    if (counted) {
      code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
      push(at);
      add(Opcodes.DUP2);
      add(Opcodes.LALOAD);
      add(Opcodes.LCONST_1);
      add(Opcodes.LADD);
      add(Opcodes.LASTORE);
      counted = false;
    }
  }

  void step() {
    objects(0);
  }

  /** Records the top of the stack. */
  void top() {
    add(Opcodes.DUP);
    objects(1);
  }

  void nested() {
    add(Opcodes.DUP);
    probe("nested", OBJECT);
  }

  void arrayRead() {
    add(Opcodes.DUP2);
    probe("cell", OBJECT + "I");
  }

  void arrayWrite(int opcode) {
    int kind = opcode - Opcodes.IASTORE;
    if (opcode == Opcodes.AASTORE) {
      Type[] value = {ELEMENTS[kind]};
      int[] locals = spill(value);
      add(Opcodes.DUP2);
      code.add(new VarInsnNode(Opcodes.ALOAD, locals[0]));
      probe("store", OBJECT + "I" + OBJECT);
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
      objects(2);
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
    objects(1);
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
  }

  void call(AbstractInsnNode call, long operands) {
    Type[] types = Type.getArgumentTypes(Operands.descriptor(call));
    long last = types.length < Long.SIZE ? 1L << types.length : 0;
    if (operands == 0) {
      step();
    } else if (operands == last) {
      top();
    } else if (types.length > 0 && operands == (last | last >>> 1)) {
      add(Opcodes.DUP2);
      objects(2);
    } else {
      int[] locals = spill(types);
      operands(types, locals, operands);
      reload(types, locals);
    }
  }

  /** The receiver is on the stack, and the arguments are in locals. The last few share a probe. */
  private void operands(Type[] types, int[] locals, long operands) {
    boolean hasIndices = false;
    for (int i = 0; i < Math.min(types.length, Long.SIZE - 1); i++) {
      hasIndices |= (operands & 2L << i) != 0 && types[i].getSort() == Type.INT;
    }
    int waiting = 0;
    for (long rest = operands; rest != 0; rest &= rest - 1) {
      int argument = Long.numberOfTrailingZeros(rest) - 1;
      if (argument < 0) {
        add(Opcodes.DUP);
      } else {
        code.add(new VarInsnNode(types[argument].getOpcode(Opcodes.ILOAD), locals[argument]));
      }
      if (!hasIndices && Long.bitCount(rest) < OBJECTS.length) {
        waiting++;
      } else {
        boolean index = argument >= 0 && types[argument].getSort() == Type.INT;
        code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
        invoke("operand", "(" + (index ? "I" : OBJECT) + COUNTS + ")V");
      }
    }
    objects(waiting);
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

  /** The event of this site, with so many objects from the stack. */
  private void objects(int number) {
    probe(OBJECTS[number], String.join("", Collections.nCopies(number, OBJECT)));
  }

  private void probe(String name, String operands) {
    code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
    push(counted ? -at : at);
    invoke(name, "(" + operands + COUNTS + "I)V");
  }

  private void push(int value) {
    code.add(constant(value));
  }

  static AbstractInsnNode constant(int value) {
    if (value >= -1 && value <= 5) {
      return new InsnNode(Opcodes.ICONST_0 + value);
    }
    return value == (short) value
        ? new IntInsnNode(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value)
        : new LdcInsnNode(value);
  }

  private void invoke(String name, String descriptor) {
    code.add(invocation(name, descriptor));
  }

  static AbstractInsnNode invocation(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, name, descriptor, false);
  }

  private void add(int opcode) {
    code.add(new InsnNode(opcode));
  }
}
