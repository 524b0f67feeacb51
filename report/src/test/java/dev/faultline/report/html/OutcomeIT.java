package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.samples.DiagnosedRun;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.junit.runners.Parameterized.Parameters;

/** The overview tells each kind of run for what it is. */
public class OutcomeIT extends BrowserCase {
  @Parameters(name = "{0}")
  public static List<Browser> browsers() {
    return phoneAndDesktop();
  }

  /** Line 14 is a lone bracket, line 18 could have mattered, and line 25 ran without a slice. */
  @Test
  public void uncheckedLinesAreThoseWorthATest() throws IOException {
    List<Row> rows = CartRun.result().rows();
    Result green = CartRun.with(rows.get(1), rows.get(3), rows.get(4));
    Map<String, SourceFile> sources = new HashMap<>(green.sources());
    sources.compute(
        CartRun.CART,
        (name, old) ->
            new SourceFile(name, old.text().replaceFirst("last = .*", "} // done"), name));
    Path index = report(green.withSources(sources));
    for (String view : List.of("#overview", "#section?title=Coverage")) {
      browser.open(index, view);
      assertThat(browser.text(".unchecked-lines")).isEqualTo("2 lines run unchecked");
      browser.click(".unchecked-lines");
      assertThat(browser.attributes(".row", "data-line")).containsExactly("10", "13");
    }
    browser.click("[data-line='13'] .number");
    assertThat(browser.attributes(".row:not(.none) .mark", "title"))
        .containsExactly(
            "ran unchecked",
            "ran unchecked",
            "only a bracket",
            "could have mattered",
            "in the slice",
            "ran, may matter");
  }

  @Test
  public void aGreenRunWithCoverageAloneHasOneCountAndNoSlices() throws IOException {
    Path index = report(CartRun.with(CartRun.unsliced("T#t", Outcome.PASSED, ElementSet.of(0, 1))));
    browser.open(index, "");
    assertThat(browser.text(".hero > :last-child")).isEqualTo("The tests ran 3 lines.");
    assertThat(browser.text("main")).doesNotContainIgnoringCase("slic");
  }

  @Test
  public void aRedRunWithoutAFailingTestIsNotCalledGreen() throws IOException {
    Result red = CartRun.with(CartRun.result().rows().get(1)).withProblems(List.of("A JVM died."));
    browser.open(report(red), "");
    assertThat(browser.text("h1, .problems")).isEqualTo("The run is red | A JVM died.");
    assertThat(browser.text("main")).doesNotContain("No test failed");
    browser.press("2");
    assertThat(browser.text("h1")).startsWith("The run is red");
  }

  @Test
  public void aPartialRunShowsItsRootCauseAndNoCoverage() throws IOException {
    String failure = "java.lang.Error: wrapped\n\tat a.B.c(B.java:1)\nCaused by: x.Gone: no disk";
    browser.open(
        report(
            CartRun.with(CartRun.failing("T#t", failure))
                .with(Fact.PARTIAL, new Partial(List.of("T"), List.of()))),
        "");
    assertThat(browser.text(".cause")).isEqualTo("Root cause: Gone: no disk");
    assertThat(browser.text(".partial")).startsWith("Only tests of the classes with a failure ran");
    assertThat(browser.texts(".tabs a")).doesNotContain("Coverage");
  }

  @Test
  public void aProvedHunkComesFirst() throws IOException {
    browser.open(report(DiagnosedRun.proved()), "");
    assertThat(browser.texts(".group:first-child > header + .proof :is(p, .hunk > *, li)"))
        .containsExactly(
            "Cause, proved: reverting this change makes the test pass",
            "src/main/java/shop/Cart.java:11",
            "- net += price * count;",
            "+ net += price;",
            "First difference: net = 10, where the passing run has 20 at Cart.java:11",
            "then total() = 12, where the passing run has 24 at Cart.java:21");
    browser.click(".hunk a");
    assertThat(browser.text(".selected .number")).isEqualTo("11");
  }
}
