package dev.faultline.slicer.ir;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.Test;
import org.objectweb.asm.Opcodes;

/** Runs the translation over classes that use most of the instruction set. */
public class BodiesTest {
  private static final List<MethodCode> METHODS = new ArrayList<>();

  @BeforeClass
  public static void load() throws IOException {
    for (Class<?> type :
        List.of(
            java.math.BigDecimal.class,
            java.util.concurrent.ConcurrentHashMap.class,
            java.util.concurrent.ForkJoinPool.class,
            java.util.stream.Collectors.class,
            java.io.ObjectInputStream.class,
            java.util.Arrays.class,
            com.google.common.math.LongMath.class,
            org.objectweb.asm.ClassReader.class)) {
      try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
        new ClassCode(in.readAllBytes(), Role.PRODUCTION, new Lines())
            .methods().stream().filter(MethodCode::hasCode).forEach(METHODS::add);
      }
    }
  }

  @Test
  public void everyCallAndAccessHasExactlyOneStatement() {
    assertThat(METHODS).hasSizeGreaterThan(700);
    for (MethodCode method : METHODS) {
      int[] expected =
          IntStream.range(0, method.size())
              .filter(i -> touchesHeap(method.instruction(i).getOpcode()))
              .toArray();
      int[] found =
          Stream.of(Bodies.of(method).statements)
              .filter(each -> each.op.compareTo(Statement.Op.FIELD_READ) >= 0)
              .mapToInt(each -> each.instruction)
              .toArray();
      assertThat(found).as("%s", method).isEqualTo(expected);
    }
  }

  @Test
  public void noLineThatLoadsAValueIsFoldedAway() {
    for (MethodCode method : METHODS) {
      List<Integer> lines = Stream.of(Bodies.of(method).statements).map(s -> s.line).toList();
      for (int i = 0; i < method.size(); i++) {
        int opcode = method.instruction(i).getOpcode();
        if (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.ALOAD) {
          assertThat(lines.contains(method.line(i))).as("%s at %d", method, i).isTrue();
        }
      }
    }
  }

  /** What is assigned nowhere would be wanted for ever, and its true source would be lost. */
  @Test
  public void everyRegisterThatIsUsedIsDefined() {
    for (MethodCode method : METHODS) {
      Body body = Bodies.of(method);
      boolean[] defined = new boolean[body.registers];
      IntStream.of(body.parameters).forEach(register -> defined[register] = true);
      Stream.of(body.statements).filter(s -> s.def >= 0).forEach(s -> defined[s.def] = true);
      assertThat(defined).as("%s", method).doesNotContain(false);
    }
  }

  private static boolean touchesHeap(int opcode) {
    return (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEDYNAMIC)
        || (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
        || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
  }
}
