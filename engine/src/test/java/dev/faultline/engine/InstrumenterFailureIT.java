package dev.faultline.engine;

import static dev.faultline.engine.Suites.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.Rule;
import org.junit.Test;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Classes that a JVM runs and that break the instrumenter run untraced, with a warning. */
public class InstrumenterFailureIT {
  private static final int LIMIT = 0xffff;

  @Rule public final Suites suites = new Suites();

  @Test
  public void theTestsKeepTheirOutcomesAndRows() throws IOException {
    Path library = Files.createDirectory(suites.path("library"));
    write(library, "Damaged", 1, 0, type -> {});
    write(library, "Wide", 1, LIMIT, type -> {});
    write(library, "Deep", LIMIT, 0, type -> {});
    write(library, "Crowded", 1, 0, InstrumenterFailureIT::fillConstantPool);
    Project project = suites.compile("unreadable", Suites.join(Suites.JUNIT4, List.of(library)));
    // The compiler reads annotations, so only now may they be damaged.
    write(library, "Damaged", 1, 0, type -> type.visitAttribute(new DamagedAnnotations()));

    Result result = Faultline.run(project, suites.options());

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "Cases#callsADamagedClass PASSED [a]",
            "Cases#callsAFullFrame PASSED [c]",
            "Cases#callsAFullStack PASSED [a]",
            "Cases#callsAFullConstantPool PASSED [b]",
            "Cases#callsNone PASSED [b]");
    assertThat(String.join("\n", result.warnings()))
        .contains("Damaged ran untraced", "Crowded ran untraced", "Wide ran untraced");
    assertThat(Suites.methods(result, Suites.row(result, "DamagedClass").slice().lines()))
        .containsExactly("a");
  }

  private static void fillConstantPool(ClassWriter type) {
    type.newUTF8("Code");
    type.newUTF8("LineNumberTable");
    int filler = 0;
    while (type.newConst(filler) < LIMIT - 1) {
      filler++;
    }
  }

  /** Writes a class whose method {@code two} returns 2. */
  private static void write(
      Path directory, String name, int maxStack, int maxLocals, Consumer<ClassWriter> finish)
      throws IOException {
    ClassWriter type = new ClassWriter(0);
    type.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
    MethodVisitor two =
        type.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "two", "()I", null, null);
    Label start = new Label();
    two.visitLabel(start);
    two.visitLineNumber(1, start);
    two.visitInsn(Opcodes.ICONST_2);
    two.visitInsn(Opcodes.IRETURN);
    two.visitMaxs(maxStack, maxLocals);
    finish.accept(type);
    Files.write(directory.resolve(name + ".class"), type.toByteArray());
  }

  /** A JVM skips this attribute, and ASM reads it. Obfuscators write such things. */
  private static final class DamagedAnnotations extends Attribute {
    DamagedAnnotations() {
      super("RuntimeInvisibleAnnotations");
    }

    @Override
    protected ByteVector write(ClassWriter type, byte[] code, int length, int stack, int locals) {
      return new ByteVector().putShort(1).putShort(LIMIT).putShort(0);
    }
  }
}
