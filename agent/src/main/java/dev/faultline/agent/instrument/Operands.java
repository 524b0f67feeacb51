package dev.faultline.agent.instrument;

import dev.faultline.trace.Site;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Chooses the values that a site records: those through which untraced code could pass state. */
final class Operands {
  private static final Set<String> VALUE_CLASSES =
      new HashSet<>(
          Arrays.asList(
              "java/lang/String",
              "java/lang/Integer",
              "java/lang/Long",
              "java/lang/Double",
              "java/lang/Float",
              "java/lang/Short",
              "java/lang/Byte",
              "java/lang/Boolean",
              "java/lang/Character"));

  private final ClassNode owner;
  private final ClassFilter filter;

  /** Methods of this class that no subclass, proxy or native code can stand in for. */
  private final Set<String> bound = new HashSet<>();

  Operands(ClassNode owner, ClassFilter filter) {
    this.owner = owner;
    this.filter = filter;
    for (MethodNode method : owner.methods) {
      if ((method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) != 0
          && method.instructions.size() > 0) {
        bound.add(method.name + method.desc);
      }
    }
  }

  /** Whether a value of this type may have state. */
  static boolean isRecorded(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT && !VALUE_CLASSES.contains(type.getInternalName()));
  }

  static String descriptor(AbstractInsnNode call) {
    return call instanceof MethodInsnNode
        ? ((MethodInsnNode) call).desc
        : ((InvokeDynamicInsnNode) call).desc;
  }

  static boolean isConstructor(AbstractInsnNode call) {
    return call instanceof MethodInsnNode && ((MethodInsnNode) call).name.equals("<init>");
  }

  static boolean isHalt(AbstractInsnNode call) {
    return call instanceof MethodInsnNode
        && ((MethodInsnNode) call).name.equals("halt")
        && ((MethodInsnNode) call).owner.equals("java/lang/Runtime");
  }

  static long ofArguments(String descriptor) {
    long operands = 0;
    Type[] arguments = Type.getArgumentTypes(descriptor);
    for (int i = 0; i < Math.min(arguments.length, Long.SIZE - 1); i++) {
      operands |= isRecorded(arguments[i]) ? 2L << i : 0;
    }
    return operands;
  }

  /** Whether naming this class may run a traced class initializer. */
  boolean mayInitialize(String className) {
    return !className.equals(owner.name) && mayBeTraced(className);
  }

  boolean mayBeTraced(String className) {
    return !className.startsWith("[") && filter.accepts(className);
  }

  long ofCall(AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode)) {
      return ofArguments(descriptor(instruction));
    }
    MethodInsnNode call = (MethodInsnNode) instruction;
    if (isSurelyTraced(call)) {
      return 0;
    }
    if (call.name.equals("arraycopy") && call.owner.equals("java/lang/System")) {
      return 0b111110;
    }
    boolean receiver =
        call.getOpcode() != Opcodes.INVOKESTATIC
            && !isConstructor(call)
            && !VALUE_CLASSES.contains(call.owner);
    return ofArguments(call.desc) | (receiver ? Site.OBJECT : 0);
  }

  boolean recordsResult(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) instruction;
      if (isSurelyTraced(call)) {
        return false;
      }
      if (isConstructor(call)) {
        return !VALUE_CLASSES.contains(call.owner);
      }
    }
    return isRecorded(Type.getReturnType(descriptor(instruction)));
  }

  private boolean isSurelyTraced(MethodInsnNode call) {
    if (isConstructor(call)) {
      return filter.surelyAccepts(call.owner);
    }
    return call.owner.equals(owner.name) && bound.contains(call.name + call.desc);
  }
}
