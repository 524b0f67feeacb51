package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Test;
import org.openqa.selenium.Keys;

/** The report of a red run, used as a reader would use it. */
public class ReportIT extends BrowserCase {
  private static final String CART = "#source?file=shop/Cart.java";
  private static Path index;

  @BeforeClass
  public static void write() throws IOException {
    index = report(CartRun.result());
  }

  @Test
  public void firstScreenHasTheFailureTheSuspectsAndWhatWasRuledOut() {
    browser.open(index, "#overview?spectrum=count");
    assertThat(browser.text("h1")).isEqualTo("1 of 5 tests failed");
    assertThat(browser.text(".totals")).contains("1 approximate", "1 no-criterion", "1 not-sliced");
    assertThat(browser.text(".failures")).contains("twoOfAKind", "expected:<24> but was:<12>");
    assertThat(browser.text(".reduction"))
        .isEqualTo("The failing test ran 7 lines. Slicing ruled out 1 (14%).");
    assertThat(browser.texts(".suspect")).startsWith("Cart.java:11 net += price;");
    assertThat(browser.texts(".chain .location"))
        .containsExactly("CartTest.java:7", "Cart.java:21", "Cart.java:11");
  }

  @Test
  public void heatMapTellsLinesThatRanFromLinesThatInfluencedTheFailure() {
    browser.open(index, CART);
    assertThat(lines("slice")).containsExactly("10", "11", "21");
    assertThat(lines("relevant")).containsExactly("18");
    assertThat(lines("held")).containsExactly("13");
    assertThat(lines("ruled-out")).containsExactly("14");
    assertThat(lines("elsewhere")).containsExactly("25");
    assertThat(lines("none")).containsExactly("19");
    assertThat(browser.texts("[data-line='14'] code span")).containsExactly("\"item \"");
  }

  @Test
  public void clickingALineDrawsItsChainAndListsItsTests() {
    browser.open(index, CART);
    browser.click("[data-line='10']");
    assertThat(browser.texts(".chain .label"))
        .containsExactly("failed assertion", "return from total()", "data through net", "control");
    assertThat(browser.texts(".arcs text")).containsExactly("2", "3", "4");
    assertThat(browser.texts(".line-tests .name"))
        .containsExactly("CartTest#twoOfAKind", "CartTest#adds[1]", "CartTest#adds[2]");
    assertThat(browser.attributes(".line-tests .mark", "title"))
        .containsExactly("in the slice", "in the slice", "ran, ruled out");

    browser.click("[data-line='14']");
    assertThat(browser.text(".evidence")).contains("not in the slice");
    assertThat(browser.texts(".chain")).isEmpty();
  }

  @Test
  public void aStepOpensItsFileAndKeepsTheChain() {
    browser.open(index, "#source?file=shop/Tax.java&line=4");
    assertThat(browser.text(".chain .origin")).isEqualTo(", inherited from shop.Tax.<clinit>");
    browser.click(".chain li:first-child .location");
    assertThat(browser.text(".selected code")).isEqualTo("assertEquals(24, cart.total());");
    browser.press("]");
    assertThat(browser.text(".selected code")).isEqualTo("return Tax.on(net);");
    assertThat(browser.texts(".chain li")).hasSize(4);
    browser.back();
    assertThat(browser.text(".code-pane h1")).isEqualTo("src/main/java/shop/Tax.java");
  }

  @Test
  public void everyRankingEqualsTheCommandLines() {
    for (Evidence evidence : Evidence.values()) {
      for (Formula formula : RankingData.FORMULAS) {
        for (Level level : Level.values()) {
          browser.open(
              index,
              "#suspects?spectrum=%s&formula=%s&level=%s".formatted(evidence, formula, level));
          RankingOptions options = RankingOptions.DEFAULT.with(evidence).with(formula).with(level);
          List<Suspect> expected = Ranking.of(CartRun.result(), options).suspicious(100);
          assertThat(browser.texts("td.num:not(.score), td .location"))
              .as("%s", options)
              .isEqualTo(expected.stream().flatMap(s -> cells(s, level).stream()).toList());
          assertThat(browser.texts("td.score"))
              .zipSatisfy(
                  expected,
                  (shown, suspect) ->
                      assertThat(Double.parseDouble(shown.replace("∞", "Infinity")))
                          .isCloseTo(suspect.score(), withinPercentage(0.5)));
        }
      }
    }
  }

  @Test
  public void switchesKeepTheSelectedLine() {
    browser.open(index, CART + "&line=11");
    browser.click("label:has([value=count])");
    browser.press("f");
    assertThat(browser.evaluate("location.hash")).contains("line=11", "count", "barinel");
    assertThat(browser.texts(".figures dd")).containsExactly("1", "0.750", "3", "1", "0", "3");
  }

  @Test
  public void aTestShowsItsChecksAndTheirSlices() {
    browser.open(index, "#tests?show=failed");
    browser.click("td .name");
    assertThat(browser.texts("tbody tr"))
        .containsExactly(
            "1 ✓ assertion CartTest.java:6 assertEquals(2, cart.items); 1 line",
            "2 ✕ assertion CartTest.java:7 assertEquals(24, cart.total()); 4 lines");
    assertThat(browser.attributes(".trace a", "href"))
        .containsExactly("#source?file=shop/CartTest.java&line=7&test=shop.CartTest%23twoOfAKind");
    browser.click("tr:first-child .chip");
    assertThat(browser.texts(".row code")).containsExactly("items += count;");
    browser.click("tr:last-child .chip");
    assertThat(browser.attributes(".row", "data-line"))
        .containsExactly("10", "11", "18", "21", "7", "4");

    browser.open(index, "#test?id=shop.CartTest%23adds[1]");
    assertThat(browser.text(".warnings")).contains("approximate", "trace budget reached");
  }

  @Test
  public void hitAgainstSliceHasTheRatioTheMatricesAndTheRankChanges() {
    browser.open(index, "#comparison");
    assertThat(browser.text(".mean")).isEqualTo("p = 60%");
    assertThat(browser.attributes(".bin:has(span)", "title"))
        .containsExactly(
            "0% to 10%: 1 test", "60% to 70%: 1 test", "70% to 80%: 1 test", "90% to 100%: 1 test");
    assertThat(browser.texts("tbody tr")).contains("Cart.java:18 if (items > 9) { 2.5 out 3.5");
    String painted =
        """
        [...document.querySelectorAll("canvas.failed")].map((canvas) => canvas.getContext("2d")
          .getImageData(0, 0, canvas.width, 1).data.filter((_, i) => i % 4 === 3)
          .map(Math.sign).join("")).join(" ")""";
    assertThat(browser.evaluate(painted)).isEqualTo("111111001 111001001");
  }

  @Test
  public void theKeyboardReachesSuspectsSearchAndTheme() {
    browser.open(index, "#overview?spectrum=count");
    browser.press("j");
    assertThat(browser.attributes(".selected", "data-line")).containsExactly("11");
    browser.press(Keys.ARROW_DOWN);
    assertThat(browser.attributes(".selected", "data-line")).containsExactly("13");
    browser.press("/tax.java:7");
    browser.press(Keys.ENTER);
    assertThat(browser.text(".panel h2")).isEqualTo("Tax.java:7");

    String background = "getComputedStyle(document.body).backgroundColor";
    String before = browser.evaluate(background);
    browser.press("t");
    assertThat(browser.evaluate(background)).isNotEqualTo(before);
  }

  @Test
  public void aStaleLinkSaysWhatIsMissing() {
    browser.open(index, "#test?id=gone");
    assertThat(browser.text(".warnings")).isEqualTo("This run has no test named gone.");
  }

  private List<String> lines(String kind) {
    return browser.attributes(".row." + kind, "data-line");
  }

  private static List<String> cells(Suspect suspect, Level level) {
    Tally tally = suspect.tally();
    return List.of(
        Numbers.rank(suspect.rank()).replace(".0", ""),
        suspect.name(level).substring("shop.".length()),
        "" + tally.ef(),
        "" + tally.ep(),
        "" + tally.nf(),
        "" + tally.np());
  }
}
