package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.samples.MixedRun;
import dev.faultline.report.samples.NamesakeRun;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runners.Parameterized.Parameters;
import org.openqa.selenium.Keys;

/** What is looked for is found, and the page says so when it is not there. */
public class LookupIT extends BrowserCase {
  private static Path index;

  @Parameters(name = "{0}")
  public static List<Browser> browsers() {
    return phoneAndDesktop();
  }

  @BeforeClass
  public static void write() throws IOException {
    index = report(MixedRun.result());
  }

  @Test
  public void searchOpensWhatPeoplePaste() {
    browser.open(index, "");
    Map.of(
            "Ledger", "bank/Ledger.java",
            "Ledger.Entry", "bank/Ledger.java:2",
            "Ledger.post(Entry)", "bank/Ledger.java",
            "at app//bank.Bank.pay(Bank.java:12) ~[classes/:?]", "bank/Bank.java:12",
            "Bank.pay()", "bank/Bank.java:1",
            "BankTest.fee:7", "bank/BankTest.java:7",
            "BankTest.far()", "BankTest#far",
            "all(bank.BankTest)", "BankTest#all",
            "pays \"interest\"", "bank/BankTest.java:1")
        .forEach(
            (query, title) -> {
              browser.press("/" + query + Keys.ENTER);
              assertThat(browser.evaluate("document.title")).isEqualTo(title + " · Faultline");
            });
  }

  @Test
  public void aLinkToNothingSaysSo() {
    Map.of(
            "#source?file=bank/Bank.java&line=102", "bank/Bank.java has no line 102.",
            "#source?file=bank/Bank.java&line=x", "bank/Bank.java has no line x.",
            "#test?id=bank.BankTest%23all&check=3", "bank.BankTest#all has no check 3.",
            "#files?test=bank.BankTest%23all&check=0", "bank.BankTest#all has no check 0.",
            "#overview?group=4", "This run has no group 4.")
        .forEach(
            (link, message) -> {
              browser.open(index, link);
              assertThat(browser.text(".warnings")).isEqualTo(message);
            });
  }

  @Test
  public void aFilterNeverSaysThatAListIsEmpty() {
    browser.open(index, "#section?title=Coverage&q=bank");
    assertThat(browser.texts("h2")).contains("By class").doesNotContain("Tests without an oracle");
    browser.click(".filter");
    browser.press("zzz");
    assertThat(browser.text("main .empty")).isEqualTo("No row matches.");
  }

  @Test
  public void aPageThatWasLeftOpenNoticesANewRun() throws IOException {
    Path open = report(CartRun.result());
    browser.open(open, "#source?file=shop/Cart.java&line=11");
    SourceFile edited = new SourceFile(CartRun.CART, "edited();\n".repeat(30), CartRun.CART);
    HtmlReport.write(
        CartRun.with(Map.of(CartRun.CART, edited), CartRun.failing("T#t", "")), open.getParent());
    browser.click("[data-line='10'] .number");
    assertThat(browser.text("h1")).isEqualTo("Reload to see the new result");
    assertThat(browser.texts(".row")).isEmpty();
    browser.reloadBy(".reload");
    assertThat(browser.text(".selected code")).isEqualTo("edited();");
  }

  @Test
  public void aFrameLeadsToTheNamesakeThatTheTestRan() throws IOException {
    Result run = NamesakeRun.result();
    String trace = "java.lang.Error\n\tat p.View.twice(View.java:4)";
    Result thrown =
        run.withRows(
            List.of(run.rows().get(0), run.rows().get(1).withOutcome(Outcome.FAILED, trace)));
    browser.open(report(thrown), "#test?id=p.SouthTest%23t");
    browser.click(".trace a");
    assertThat(browser.text(".code-pane h1")).isEqualTo("south/p/View.java");
  }
}
