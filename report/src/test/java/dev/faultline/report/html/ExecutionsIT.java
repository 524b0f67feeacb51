package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.RecordedRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.BeforeClass;
import org.junit.Test;

/** A recorded test can be questioned on the page. */
public class ExecutionsIT extends BrowserCase {
  private static final String LINE = "#source?file=shop/Cart.java&line=";
  private static Path longRun;

  @BeforeClass
  public static void write() throws IOException {
    longRun = report(RecordedRun.result(30_000));
  }

  @Test
  public void aValueLeadsToWhereItWasMadeAndBackReturns() throws IOException {
    browser.open(report(RecordedRun.result(3)), LINE + 21);
    assertThat(browser.attributes("script[src]", "src")).noneMatch(src -> src.contains("record"));
    browser.click(".ask");
    assertThat(browser.text(".count")).isEqualTo("It ran once, and the failure depends on it.");
    browser.click(".executions a.value");
    assertThat(browser.attributes(".selected", "data-line")).containsExactly("11");
    assertThat(browser.text(".executions [aria-current] dl"))
        .isEqualTo("read net = 20 wrote net = 30");
    assertThat(browser.shows(".executions [aria-current] a.value")).isTrue();
    browser.click(".executions a.value");
    assertThat(browser.text(".executions [aria-current] b")).isEqualTo("@3");
    browser.back();
    browser.back();
    assertThat(browser.attributes(".selected", "data-line")).containsExactly("21");
    browser.click("[data-line='13'] .number");
    assertThat(browser.text(".count")).isEqualTo("It ran 3 times.");
    assertThat(browser.texts(".executions .value"))
        .containsExactly("items = 1", "items = 2", "items = 3");
  }

  @Test
  public void aLineThatDidNotRunShowsItsGuard() throws IOException {
    browser.open(report(RecordedRun.result(1)), LINE + "19&at=all");
    assertThat(browser.text(".count")).startsWith("It did not run. These turned away from it");
    assertThat(browser.text(".executions li"))
        .isEqualTo("@3 Cart.java:18 if (items > 9) { tested 2 < 9");
  }

  @Test
  public void ofALongTestThePageHoldsAPartAndSaysSo() {
    assertThat(longRun.resolveSibling("faultline-data/recording-0.js").toFile().length())
        .isLessThan(5_000_000);
    browser.open(longRun, LINE + "21&at=all");
    browser.click(".executions a.value");
    assertThat(browser.text(".count")).startsWith("It ran 30,000 times");
    assertThat(browser.text(".executions [aria-current] dl")).endsWith("net = 300000");
    assertThat(browser.text(".recorded > .note")).contains("faultline inspect shop/Cart.java:11");
    browser.open(longRun, LINE + "13&at=@45002");
    assertThat(browser.text(".recorded .warnings")).contains("faultline inspect @45002");
  }
}
