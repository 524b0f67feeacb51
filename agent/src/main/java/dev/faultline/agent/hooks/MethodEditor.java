package dev.faultline.agent.hooks;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Changes some methods of a class, and copies the others without reading them. */
abstract class MethodEditor {
  /** Whether to edit a method that has code. {@code owner} is its class's internal name. */
  abstract boolean wants(String owner, int access, String name, String descriptor);

  /** The method's frames are expanded. Its maximum stack and locals must be kept right. */
  abstract void edit(String owner, MethodNode method);

  final byte[] rewrite(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    String owner = reader.getClassName();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
            if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0
                || !wants(owner, access, name, descriptor)) {
              return out;
            }
            return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, exceptions) {
              @Override
              public void visitEnd() {
                edit(owner, this);
                accept(out);
              }
            };
          }
        },
        ClassReader.EXPAND_FRAMES);
    return writer.toByteArray();
  }
}
