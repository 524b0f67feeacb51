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
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;

/**
 * Soot has no supported way to a body before its optimizations, so {@link RawJimple} leaves through
 * a hook. These fail if an upgrade moves that hook behind any of them.
 */
public class RawJimpleTest {
  /** Soot would drop the dead store and the constant branch, fold the copy and pack the locals. */
  static Object optimizable(Object value) {
    int dead = 1;
    Object copy = value;
    dead = dead + 1;
    int constant = 2;
    if (constant == 3) {
      return null;
    }
    return (String) copy;
  }

  private static Body body() throws IOException {
    try (InputStream in = RawJimpleTest.class.getResourceAsStream("RawJimpleTest.class")) {
      ClassCode code = new ClassCode(in.readAllBytes(), Role.PRODUCTION, new Lines());
      MethodCode method = code.method("optimizable(Ljava/lang/Object;)Ljava/lang/Object;");
      return new Translator(method, RawJimple.of(method)).translate();
    }
  }

  @Test
  public void everyLocalKeepsItsOwnDefinition() throws IOException {
    List<Statement> named =
        Stream.of(body().statements).filter(each -> !each.name.isEmpty()).toList();
    assertThat(named)
        .extracting(each -> each.name)
        .containsExactly("dead", "copy", "dead", "constant");
    assertThat(named).extracting(each -> each.def).containsExactly(1, 2, 1, 3);
  }

  @Test
  public void bothSidesOfAConstantBranchStay() throws IOException {
    assertThat(Stream.of(body().statements).map(each -> each.op))
        .containsSubsequence(Statement.Op.BRANCH, Statement.Op.RETURN, Statement.Op.RETURN);
  }
}
