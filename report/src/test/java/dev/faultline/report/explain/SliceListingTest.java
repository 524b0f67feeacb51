package dev.faultline.report.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.Result;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.Test;

public class SliceListingTest {
  private final StringWriter text = new StringWriter();

  @Test
  public void printsATestsSliceMethodByMethod() {
    listing(false).ofTest("twoOfAKind");
    assertThat(text.toString())
        .isEqualToNormalizingNewlines(
            """
            FAILED shop.CartTest#twoOfAKind
              java.lang.AssertionError: expected:<24> but was:<12>

            Slice of 2 checks
            5 of 7 lines that the test ran.
            Also 1 line that could have mattered (see --relevant).
            Also 1 line inherited (see --inherited).

            src/main/java/shop/Cart.java:10  Cart#add(int,int)
                10  if (count > 0) {
                11    net += price;
                13  items += count;

            src/main/java/shop/Cart.java:21  Cart#total()
                21  return Tax.on(net);

            src/main/java/shop/Tax.java:7  Tax#on(int)
                 7  return net + net * percent / 100;
            """);
  }

  @Test
  public void printsEachCheckWithItsOwnLines() {
    listing(true).ofEachCriterion("twoOfAKind");
    assertThat(text.toString())
        .containsSubsequence(
            "Check 1 (assertion, held)",
            "items += count;",
            "Check 2 (assertion, failed)",
            "net += price;",
            "if (items > 9) {  [could have mattered]",
            "static int percent = 20;  [inherited]")
        .containsOnlyOnce("items += count;");
  }

  @Test
  public void printsOneCheck() {
    listing(false).ofCriterion("twoOfAKind", 1);
    assertThat(text.toString()).contains("items += count;").doesNotContain("net += price;");
  }

  @Test
  public void saysWhyThereIsNoSlice() {
    SliceListing listing = listing(false);
    assertThatThrownBy(() -> listing.ofTest("later")).hasMessageContaining("was skipped");
    assertThatThrownBy(() -> listing.ofTest("clears")).hasMessageContaining("was not sliced");
    assertThatThrownBy(() -> listing.ofCriterion("empty", 2)).hasMessageContaining("has 1 check");
    listing.ofTest("adds[2]");
    assertThat(text.toString()).contains("status: no-criterion", "0 of 3 lines");
  }

  private SliceListing listing(boolean everything) {
    Result result = CartRun.result();
    Terminal terminal = new Terminal(new PrintWriter(text), false);
    return new SliceListing(result, everything, everything, new SourceLines(result), terminal);
  }
}
