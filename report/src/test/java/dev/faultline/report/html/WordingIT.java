package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Test;

/** The tabs agree with each other, and a word or a number has one meaning. */
public class WordingIT extends BrowserCase {
  private static Path cart;

  @BeforeClass
  public static void write() throws IOException {
    cart = report(CartRun.result());
  }

  @Test
  public void theCountSpectrumCountsExecutions() {
    for (String view :
        List.of("#overview?", "#suspects?", "#source?file=shop/Cart.java&line=11&")) {
      browser.open(cart, view + "spectrum=count");
      assertThat(browser.text(".key"))
          .startsWith("ef: executions in failing tests · ep: executions in passing tests");
    }
    browser.open(cart, "#suspects?spectrum=hit");
    assertThat(browser.text(".key")).startsWith("ef: failing tests that hold it");
  }

  @Test
  public void inSliceMeansTheFailedChecksSliceEverywhere() {
    browser.open(cart, "#tests?show=failed");
    assertThat(browser.text("[data-title='In slice']")).isEqualTo("4");
    browser.click("td .name");
    assertThat(browser.text(".legend")).contains("4 in the slice");
    browser.open(cart, "#files");
    assertThat(browser.texts("[data-title='In slice']")).containsExactlyInAnyOrder("3", "1");
  }

  @Test
  public void aLineThatOnlyOthersRanDidNotRunInThisTest() {
    browser.open(cart, "#source?file=shop/Cart.java&line=25&test=shop.CartTest%23twoOfAKind");
    assertThat(browser.text(".evidence")).isEqualTo("It did not run in this test.");
    browser.open(cart, "#source?file=shop/Cart.java&line=19");
    assertThat(browser.text(".evidence")).isEqualTo("It did not run.");
  }

  @Test
  public void lowScoresDifferWhereRanksDo() throws IOException {
    List<Row> rows =
        new ArrayList<>(List.of(CartRun.unsliced("T#f", Outcome.FAILED, ElementSet.of(0, 1, 2))));
    for (int i = 0; i < 3000; i++) {
      ElementSet hit =
          i == 0 ? ElementSet.of(2) : i == 1 ? ElementSet.of(1, 2) : ElementSet.of(0, 1, 2);
      rows.add(CartRun.unsliced("T#p" + i, Outcome.PASSED, hit));
    }
    browser.open(report(CartRun.with(rows.toArray(Row[]::new))), "#suspects?formula=barinel");
    assertThat(browser.texts("td.score")).containsExactly("3.334e-4", "3.333e-4", "3.332e-4");
  }
}
