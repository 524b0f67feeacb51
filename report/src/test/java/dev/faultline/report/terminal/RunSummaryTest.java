package dev.faultline.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RunSummaryTest {
  @Rule public final TemporaryFolder project = new TemporaryFolder();

  @Test
  public void showsFailuresSuspectsStatusesAndTheRatio() {
    assertThat(summary(CartRun.result(), false))
        .containsSubsequence(
            "6 tests: 1 failed, 4 passed, 1 skipped",
            "Verdict: unknown",
            "First suspect: src/main/java/shop/Cart.java:11  net += price;",
            "Confidence: ",
            "FAILED shop.CartTest#twoOfAKind",
            "expected:<24> but was:<12>",
            "at src/test/java/shop/CartTest.java:7",
            "Top suspects (hybrid, ochiai)",
            "src/main/java/shop/Cart.java:11  net += price;",
            "Slice ratio p = 59.5%. Tests: 1 approximate, 1 no-criterion, 1 not-sliced.",
            "Result: out")
        .doesNotContain("\033", "Cart.java:25");
  }

  @Test
  public void colourChangesNothingElse() {
    String coloured = summary(CartRun.result(), true);
    assertThat(coloured).contains("\033[31m");
    assertThat(PlainText.lines(coloured))
        .isEqualToNormalizingNewlines(summary(CartRun.result(), false));
  }

  @Test
  public void saysWhenNoTestFailed() {
    assertThat(
            summary(CartRun.with(CartRun.unsliced("T#a", Outcome.PASSED, ElementSet.of(1))), false))
        .contains("No test failed", "Result: out")
        .doesNotContain("Top suspects", "Slice ratio");
  }

  @Test
  public void saysWhenTheFailingTestsRanNothing() {
    assertThat(
            summary(CartRun.with(CartRun.unsliced("T#a", Outcome.FAILED, ElementSet.EMPTY)), false))
        .contains("FAILED T#a", "hold no production line");
  }

  @Test
  public void usersTextCannotDriveTheTerminalAndSourcesMayBeMissing() {
    assertThat(
            summary(
                CartRun.with(Map.of(), CartRun.failing("T#a[\033[2Jb]", "Error: \033]0;x\007c\nd")),
                false))
        .contains("T#a[b]", "Error: c", "shop/Cart.java:11")
        .doesNotContain("\033");
  }

  @Test
  public void linksLeadToTheProjectFromAnotherDirectory() throws IOException {
    Path cart =
        Files.createFile(
            project.newFolder("src", "main", "java", "shop").toPath().resolve("Cart.java"));
    assertThat(summary(CartRun.result(), false)).contains(cart + ":11");
  }

  private String summary(Result result, boolean colour) {
    StringWriter text = new StringWriter();
    RunSummary.print(
        new Ranker(result),
        Path.of("out"),
        project.getRoot().toPath(),
        new Terminal(new PrintWriter(text), colour));
    return text.toString();
  }
}
