package dev.faultline.agent.hooks;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Appends {@link Weaver}'s calls to one method. They use only its parameters and one local after
 * those, so the body's own frames stay right. The JVM ignores frames in a class of Java 5 or older.
 */
final class ListenerCalls {
  private static final String CALL =
      "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/Object;[Ljava/lang/Object;";
  private static final Type THROWABLE = Type.getType(Throwable.class);
  private static final Type OBJECT = Type.getType(Object.class);

  /** The six arguments of the call, and one of the method's on its way into the array. */
  private static final int STACK = 8;

  private final String owner;
  private final MethodNode method;
  private final String listener;
  private final GeneratorAdapter code;
  private final boolean isStatic;
  private final int spare;

  ListenerCalls(String owner, MethodNode method, Class<?> listener) {
    this.owner = owner;
    this.method = method;
    this.listener = Type.getInternalName(listener);
    code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    spare = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (isStatic ? 1 : 0);
    method.maxLocals = Math.max(method.maxLocals, spare + 2);
    method.maxStack = Math.max(method.maxStack, STACK);
  }

  void enter() {
    Label start = code.mark();
    pushCall();
    method.visitMethodInsn(Opcodes.INVOKESTATIC, listener, "enter", CALL.concat(")V"), false);
    suppress(start, Type.VOID_TYPE);
    // The body may start with a frame of its own.
    method.visitInsn(Opcodes.NOP);
  }

  /** Appends the body, and the two ways out of it. */
  void exitAfter(InsnList body) {
    LabelNode returned = new LabelNode();
    boolean returns = false;
    for (AbstractInsnNode each : body.toArray()) {
      if (each.getOpcode() >= Opcodes.IRETURN && each.getOpcode() <= Opcodes.RETURN) {
        body.set(each, new JumpInsnNode(Opcodes.GOTO, returned));
        returns = true;
      }
    }
    Label start = code.mark();
    method.instructions.add(body);
    Label end = code.mark();
    method.visitTryCatchBlock(start, end, end, null);
    exit(THROWABLE, /* thrown= */ true);
    code.throwException();
    if (returns) {
      method.instructions.add(returned);
      exit(code.getReturnType(), /* thrown= */ false);
      code.returnValue();
    }
  }

  /** The stack holds a value of this type alone, both before and after. */
  private void exit(Type value, boolean thrown) {
    frame(Type.VOID_TYPE, value);
    access(value, Opcodes.ISTORE);
    Label start = code.mark();
    pushCall();
    if (thrown) {
      method.visitInsn(Opcodes.ACONST_NULL);
      access(value, Opcodes.ILOAD);
    } else {
      access(value, Opcodes.ILOAD);
      code.valueOf(value);
      method.visitInsn(Opcodes.ACONST_NULL);
    }
    method.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        listener,
        "exit",
        CALL.concat("Ljava/lang/Object;Ljava/lang/Throwable;)Ljava/lang/Object;"),
        false);
    if (!thrown && value.getSort() == Type.OBJECT) {
      code.checkCast(value);
      access(value, Opcodes.ISTORE);
    } else {
      code.pop();
    }
    suppress(start, value);
    access(value, Opcodes.ILOAD);
  }

  private void pushCall() {
    code.push(owner.replace('/', '.'));
    code.push(method.name);
    if (isStatic) {
      method.visitInsn(Opcodes.ACONST_NULL);
    } else {
      code.loadThis();
    }
    Type[] parameters = code.getArgumentTypes();
    code.push(parameters.length);
    code.newArray(OBJECT);
    for (int i = 0; i < parameters.length; i++) {
      code.dup();
      code.push(i);
      code.loadArg(i);
      code.valueOf(parameters[i]);
      code.arrayStore(OBJECT);
    }
  }

  /** Drops whatever the code since {@code start} throws. The spare local holds a {@code kept}. */
  private void suppress(Label start, Type kept) {
    Label after = new Label();
    code.goTo(after);
    Label handler = code.mark();
    method.visitTryCatchBlock(start, handler, handler, null);
    frame(kept, THROWABLE);
    code.pop();
    code.mark(after);
    frame(kept, Type.VOID_TYPE);
  }

  private void access(Type value, int opcode) {
    if (value.getSize() > 0) {
      method.visitVarInsn(value.getOpcode(opcode), spare);
    }
  }

  private void frame(Type inSpare, Type onStack) {
    List<Object> locals = new ArrayList<>();
    if (!isStatic) {
      locals.add(owner);
    }
    for (Type parameter : code.getArgumentTypes()) {
      add(parameter, locals);
    }
    add(inSpare, locals);
    List<Object> stack = new ArrayList<>();
    add(onStack, stack);
    method.visitFrame(
        Opcodes.F_NEW, locals.size(), locals.toArray(), stack.size(), stack.toArray());
  }

  private static void add(Type type, List<Object> frame) {
    switch (type.getSort()) {
      case Type.VOID:
        break;
      case Type.OBJECT:
      case Type.ARRAY:
        frame.add(type.getInternalName());
        break;
      case Type.LONG:
        frame.add(Opcodes.LONG);
        break;
      case Type.FLOAT:
        frame.add(Opcodes.FLOAT);
        break;
      case Type.DOUBLE:
        frame.add(Opcodes.DOUBLE);
        break;
      default:
        frame.add(Opcodes.INTEGER);
    }
  }
}
