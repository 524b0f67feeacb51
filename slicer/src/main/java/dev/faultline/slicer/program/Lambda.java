package dev.faultline.slicer.program;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * A lambda or method reference.
 *
 * @param method the name of the interface method that it implements
 * @param owner the class of the method that it runs
 * @param signature the name and descriptor of the method that it runs
 * @param captured how many of that method's first parameters it captures
 */
public record Lambda(String method, String owner, String signature, int captured) {
  // Written out, since the generated ones are slow until the optimizing compiler has had them.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Lambda that
            && captured == that.captured
            && signature.equals(that.signature)
            && owner.equals(that.owner)
            && method.equals(that.method));
  }

  @Override
  public int hashCode() {
    return 31 * owner.hashCode() + signature.hashCode();
  }

  public static @Nullable Lambda of(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode call
        && call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && call.bsmArgs.length > 1
        && call.bsmArgs[1] instanceof Handle target
        && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
      String signature = target.getName() + target.getDesc();
      return new Lambda(call.name, target.getOwner(), signature, Type.getArgumentCount(call.desc));
    }
    return null;
  }

  /** Whether it runs a lambda body, rather than referring to a method. */
  public boolean hasBody() {
    return signature.startsWith("lambda$");
  }

  public boolean runs(MethodCode code) {
    return code.signature.equals(signature) && (!hasBody() || code.owner.name.equals(owner));
  }
}
