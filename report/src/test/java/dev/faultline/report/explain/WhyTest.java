package dev.faultline.report.explain;

import static dev.faultline.report.samples.CartRun.CART;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.Set;
import org.junit.Test;

public class WhyTest {
  @Test
  public void printsTheChainAsSourceAndTheCounts() {
    assertThat(why("Cart.java:11"))
        .startsWith(
            """
            src/main/java/shop/Cart.java:11
              net += price;

            It is in the slice of the failing test.

            FAILED shop.CartTest#twoOfAKind
              java.lang.AssertionError: expected:<24> but was:<12>

              1  src/test/java/shop/CartTest.java:7  failed assertion
                   assertEquals(24, cart.total());
              2  src/main/java/shop/Cart.java:21  return from total()
                   return Tax.on(net);
              3  src/main/java/shop/Cart.java:11  data through net
                   net += price;
            """)
        .containsIgnoringWhitespaces("slice 3.0 0.707 1 1 0 3", "count 1.0 0.866 3 1 0 3");
  }

  @Test
  public void saysWhatEachOtherKindOfLineHasToDoWithTheFailure() {
    assertThat(why("Cart.java:14")).contains("It ran in the failing test, but is not in the slice");
    assertThat(why("Cart.java:13")).contains("only checks that held").doesNotContain("No chain");
    assertThat(why("Cart.java:18")).contains("could have changed what", "branch not taken");
    assertThat(why("Tax.java:4")).contains("It ran earlier", "inherited from shop.Tax.<clinit>");
    assertThat(why("Cart.java:19")).contains("It did not run in the failing test.");
  }

  @Test
  public void countsTheFailuresByWhatTheLineDidInThem() {
    Row ran = CartRun.unsliced("T#b", Outcome.FAILED, ElementSet.of(1));
    assertThat(why(CartRun.with(CartRun.failing("T#a", ""), ran), "Cart.java:11", null))
        .contains(
            "It is in the slice of 1 of 2 failing tests.",
            "It ran in 1 of 2 failing tests, with no slice to rule it out.");
  }

  @Test
  public void anApproximateSliceClearsNoLine() {
    Row cut = CartRun.failing("T#a", "").withStatus(Status.APPROXIMATE, Set.of(), "cut");
    assertThat(why(CartRun.with(cut), "Cart.java:14", null))
        .contains("only an approximate slice, so it may have mattered")
        .doesNotContain("no check depends", "rule");
  }

  @Test
  public void saysWhichEvidenceRaisedAndLoweredALine() {
    assertThat(why("Cart.java:11"))
        .containsSubsequence("raises it because", "a failed check depends on it");
    assertThat(why("Cart.java:13")).containsSubsequence("lowers it because", "checks that held");
  }

  @Test
  public void startsFromTheNamedTest() {
    Result two = CartRun.with(CartRun.failing("T#a", ""), CartRun.failing("T#b", ""));
    assertThat(why(two, "Cart.java:11", "b")).contains("FAILED T#b", "data through net");
    assertThat(why(CartRun.result(), "Cart.java:11", "adds[1]"))
        .contains("status: approximate (trace budget reached)", "for failed tests only");
  }

  @Test
  public void worksOnCoverageAloneAndOnAGreenRun() {
    Row failed = CartRun.unsliced("T#a", Outcome.FAILED, ElementSet.of(1));
    assertThat(why(CartRun.with(failed), "Cart.java:11", null))
        .contains("status: not-sliced")
        .containsIgnoringWhitespaces("hit 1.0 1.000 1 0 0 0")
        .doesNotContain("relevant");
    assertThat(why(CartRun.with(), "Cart.java:11", null)).contains("No test failed");
  }

  @Test
  public void pointsFromALineWithoutCodeToItsNeighbours() {
    assertThatThrownBy(() -> why("Cart.java:12"))
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith("Try line 11 or 13.");
    assertThatThrownBy(() -> why("CartTest.java:6")).hasMessageContaining("not production code");
    assertThat(why("CartTest.java:7")).contains("failed assertion");
  }

  @Test
  public void printsNoEscapeCodeOfTheUsers() {
    String red = "\033[31mred";
    Map<String, SourceFile> sources =
        Map.of(CART, new SourceFile(CART, (red + "\r\n").repeat(30), CART));
    assertThat(why(CartRun.with(sources, CartRun.failing("T#" + red, red)), "Cart:11", null))
        .contains("FAILED T#red")
        .doesNotContain("\033");
  }

  private static String why(String line) {
    return why(CartRun.result(), line, null);
  }

  private static String why(Result result, String line, String test) {
    StringWriter text = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(text), false);
    new Why(result, RankingOptions.DEFAULT, new SourceLines(result), terminal).print(line, test);
    return text.toString().replace(System.lineSeparator(), "\n");
  }
}
