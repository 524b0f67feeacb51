package dev.faultline.sbfl.feature;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Rows;
import dev.faultline.spectra.Result;
import java.util.List;
import org.junit.Test;

public class DeliberateThrowsTest {
  private static final Result BARE = Rows.result(4);

  @Test
  public void theTopFrameOfEachCauseMadeItsException() {
    assertThat(
            linesIn(
                BARE,
                "java.lang.IllegalStateException: at p.A.m0(A.java:1)",
                "\tat app//p.A$0.lambda$m1$0(A.java:4)",
                "\tat p.A$0.m1(A.java:3)",
                "Caused by: java.io.IOException",
                "\tat p.A$0.<init>(A.java:2)"))
        .containsExactly(2, 4);
  }

  @Test
  public void aLineThatCalledTheThrowerIsNone() {
    for (String top : List.of("q.A.m0(A.java:1)", "java.base/java.io.File.list(Native Method)")) {
      assertThat(linesIn(BARE, "java.io.IOException", "\tat " + top, "\tat p.A.m0(A.java:2)"))
          .isEmpty();
    }
  }

  @Test
  public void anInstructionThatWentWrongIsNone() {
    for (String kind : List.of("NullPointerException", "ArithmeticException: / by zero")) {
      assertThat(linesIn(BARE, "java.lang." + kind, "\tat p.A.m0(A.java:2)")).isEmpty();
    }
  }

  @Test
  public void theSourceTellsAGuardedThrowFromAFactorysCaller() {
    Result result =
        Rows.withSource(
            BARE, "if (n < 0) throw new Refusal();", "return new Refusal();", "throw refusal();");
    assertThat(linesIn(result, "p.Refusal", "\tat p.A.m0(A.java:1)")).isEmpty();
    assertThat(linesIn(result, "p.Refusal", "\tat p.A.m0(A.java:2)", "\tat p.A.m1(A.java:3)"))
        .containsExactly(2, 3);
  }

  private static List<Integer> linesIn(Result result, String... trace) {
    return DeliberateThrows.in(String.join("\r\n", trace), new RankedLines(result)).stream()
        .map(element -> element + 1)
        .sorted()
        .toList();
  }
}
