package dev.faultline.agent.hooks;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes {@code Throwable} tell {@link OtherExceptions} when one is created, and when its stack
 * trace is read. It hands over its fields, because its getters may be overridden.
 */
final class ThrowableHooks extends MethodEditor implements ClassFileTransformer {
  private static final String THROWABLE = "java/lang/Throwable";
  private static final String FIELDS =
      "Ljava/lang/Throwable;Ljava/lang/String;Ljava/lang/Object;)V";

  private ThrowableHooks() {}

  static void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    OtherExceptions.load();
    instrumentation.addTransformer(new ThrowableHooks(), /* canRetransform= */ true);
    instrumentation.retransformClasses(Throwable.class);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    return redefined == Throwable.class ? rewrite(bytes) : null;
  }

  @Override
  boolean wants(String owner, int access, String name, String descriptor) {
    return name.equals("<init>") || name.equals("getOurStackTrace");
  }

  @Override
  void edit(String owner, MethodNode method) {
    boolean creates = method.name.equals("<init>");
    for (AbstractInsnNode each : method.instructions.toArray()) {
      if (each.getOpcode() == (creates ? Opcodes.RETURN : Opcodes.ARETURN)) {
        method.instructions.insertBefore(each, call(creates));
      }
    }
    method.maxStack += 4;
  }

  private static InsnList call(boolean creates) {
    InsnList code = new InsnList();
    if (!creates) {
      code.add(new InsnNode(Opcodes.DUP));
    }
    code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    code.add(new FieldInsnNode(Opcodes.GETFIELD, THROWABLE, "detailMessage", "Ljava/lang/String;"));
    code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    code.add(new FieldInsnNode(Opcodes.GETFIELD, THROWABLE, "cause", "Ljava/lang/Throwable;"));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(OtherExceptions.class),
            creates ? "created" : "read",
            (creates ? "(" : "([Ljava/lang/StackTraceElement;").concat(FIELDS)));
    return code;
  }
}
