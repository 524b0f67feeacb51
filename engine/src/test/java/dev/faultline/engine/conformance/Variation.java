package dev.faultline.engine.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A generated program without the agent, with a number added to the constants of one line. */
final class Variation extends ClassLoader {
  private final Path classes;
  private final String program;
  private final int line;
  private final int change;

  Variation(Path classes, String program, int line, int change) {
    super(null);
    this.classes = classes;
    this.program = program;
    this.line = line;
    this.change = change;
  }

  int run() throws ReflectiveOperationException {
    return (Integer) loadClass(program).getMethod("run").invoke(null);
  }

  @Override
  protected Class<?> findClass(String name) {
    try {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(Files.readAllBytes(classes.resolve(name + ".class")))
          .accept(
              new ClassVisitor(Opcodes.ASM9, writer) {
                @Override
                public MethodVisitor visitMethod(
                    int access, String method, String type, String generic, String[] thrown) {
                  return new Changer(super.visitMethod(access, method, type, generic, thrown));
                }
              },
              0);
      byte[] bytes = writer.toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Changer extends MethodVisitor {
    private int current;

    Changer(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      current = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      if (opcode != Opcodes.NEWARRAY && operand >= 10 && current == line) {
        super.visitIntInsn(Opcodes.SIPUSH, operand + change);
      } else {
        super.visitIntInsn(opcode, operand);
      }
    }
  }
}
