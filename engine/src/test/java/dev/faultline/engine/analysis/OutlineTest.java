package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.analysis.Outline.Member;
import java.util.List;
import org.junit.Test;

public class OutlineTest {
  private static final Outline JAVA =
      JavaOutline.of(
              """
              class Shop {
                String note = \"""
                    int MAX = 1; @Value
                    \""";
                static class Inner { static final int MAX = 2; }
                static final int MAX = 3;
                @Value("a") int rate(int n) {
                  return switch (n) { default -> { yield MAX; } };
                }
                @Value("b")
                int rate(@Max(3) long n) {
                  if (n > 0) {
                    return MAX;
                  }
                }
                record Order(@Min(1) int count) {}
              }
              """)
          .orElseThrow();

  private static List<String> annotations(Outline outline, Member member) {
    return outline.annotationsOf(member).stream().map(each -> each.name() + each.line()).toList();
  }

  @Test
  public void aFieldIsFoundInItsOwnClass() {
    assertThat(JAVA.lineOfField("Shop", "MAX")).contains(6);
    assertThat(JAVA.lineOfField("Inner", "MAX")).contains(5);
  }

  @Test
  public void aStatementDoesNotUseWhatItsBlockUses() {
    assertThat(JAVA.namesAt(12)).containsExactly("n");
    assertThat(JAVA.namesAt(3)).isEmpty();
  }

  @Test
  public void overloadsAndRecordsHaveTheirOwnAnnotations() {
    assertThat(annotations(JAVA, new Member("Shop", "rate", true, 12)))
        .containsExactly("Value10", "Max11");
    assertThat(annotations(JAVA, new Member("Order", "count", false, 0))).containsExactly("Min16");
  }

  @Test
  public void kotlinIsSearchedByLine() {
    Outline kotlin =
        new TextOutline(
            List.of(
                "// val MAX = 1",
                "const val MAX: Int = 2",
                "@field:Min(1)",
                "var count = MAX // MIN"));

    assertThat(kotlin.lineOfField("ShopKt", "MAX")).contains(2);
    assertThat(kotlin.namesAt(4)).containsExactly("var", "count", "MAX");
    assertThat(annotations(kotlin, new Member("Shop", "count", false, 0))).containsExactly("Min3");
  }
}
