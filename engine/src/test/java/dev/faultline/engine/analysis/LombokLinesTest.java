package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class LombokLinesTest {
  private static boolean holdsNoCode(String line) {
    return new LombokLines("import lombok.Data;\n" + line).holdsNoCode(2);
  }

  @Test
  public void annotationsAndBareFieldsHoldNoCode() {
    assertThat(
            List.of(
                "@Data @Builder(toBuilder = true)",
                "  @Getter private final Map<String, int[]> a; // b",
                "long a, b;"))
        .allMatch(LombokLinesTest::holdsNoCode);
  }

  @Test
  public void statementsDo() {
    assertThat(
            List.of(
                "private int a = 1;",
                "return a;",
                "throw e;",
                "a < b;",
                "}",
                "@Override int a() { return 1; }"))
        .noneMatch(LombokLinesTest::holdsNoCode);
  }
}
