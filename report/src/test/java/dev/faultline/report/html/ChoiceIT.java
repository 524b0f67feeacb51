package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.MixedRun;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runners.Parameterized.Parameters;
import org.openqa.selenium.Keys;

/** Every mark, sentence, list and chain follows from the chosen group, test or check. */
public class ChoiceIT extends BrowserCase {
  private static final String LINE = "#source?file=bank/Bank.java&line=";
  private static final String TEST = "&test=bank.BankTest%23";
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
  public void aTestStaysChosenOnEveryTab() {
    browser.open(index, LINE + 10);
    browser.click(".line-tests .name[title$=far]");
    browser.press("2");
    assertThat(browser.texts(".suspect .location")).contains("Bank.java:50").hasSize(30);
    browser.press("1");
    assertThat(browser.texts(".group .name")).containsOnly("BankTest#far");
    for (String tab : List.of("4", "5", "6", "3")) {
      browser.press(tab);
      assertThat(browser.text(".scope")).isEqualTo("BankTest#far ✕");
    }
    browser.click("td .name");
    assertThat(browser.texts(".chain .location")).startsWith("BankTest.java:2");
  }

  @Test
  public void aConstantIsMarkedOnlyForTheFailuresThatUseIt() {
    browser.open(index, LINE + MixedRun.CONSTANT + TEST + "fee");
    assertThat(browser.texts(".row.declaration .number")).containsExactly("101");
    for (String other : List.of("&group=2", TEST + "far", TEST + "all")) {
      browser.open(index, LINE + MixedRun.CONSTANT + other);
      assertThat(browser.texts(".row.declaration, .chain, .figures")).isEmpty();
      assertThat(browser.text(".evidence")).contains("no failure of this");
    }
    for (int i = 0; i < 6; i++) {
      browser.press("j");
      assertThat(browser.text(".selected .number")).isBetween("20", "24");
    }
    assertThat(browser.attributes(".suspect-list a", "title")).hasSize(5);
  }

  @Test
  public void anotherGroupsLineDidNotRunInThisGroup() {
    browser.open(index, LINE + "10&group=2");
    assertThat(browser.text(".evidence")).isEqualTo("It did not run in this group.");
    assertThat(browser.text(".panel h3")).isEqualTo("3 tests in the whole run");
  }

  @Test
  public void eachFailedCheckHasItsOwnChain() {
    browser.open(index, "#test?id=bank.BankTest%23all");
    browser.click("tr:last-child .chip");
    browser.click("[data-line='22'] .number");
    assertThat(browser.texts(".chain .location"))
        .containsExactly("BankTest.java:4", "Bank.java:21", "Bank.java:24", "Bank.java:22");
    browser.click("[data-line='23'] .number");
    assertThat(browser.texts(".chain, .figures")).isEmpty();
    browser.open(index, LINE + 22 + TEST + "all&check=1");
    assertThat(browser.texts(".chain .location"))
        .containsExactly("BankTest.java:3", "Bank.java:20", "Bank.java:22");
  }

  @Test
  public void aCheckWithoutAStoredChainBorrowsNone() throws IOException {
    Row all = MixedRun.result().rows().get(3);
    Row older = all.withChains(all.chains().subList(0, 7));
    browser.open(
        report(MixedRun.result().withRows(List.of(older))), LINE + 22 + TEST + "all&check=2");
    assertThat(browser.texts(".chain")).isEmpty();
    assertThat(browser.text(".other-chain")).endsWith("only from check 1.");
  }

  @Test
  public void aFlakyChainComesLastAndIsLabelled() {
    browser.open(index, LINE + 10);
    assertThat(browser.text(".panel div.test")).isEqualTo("✕ BankTest#fee");
    browser.open(index, LINE + 40);
    assertThat(browser.text(".panel div.test")).isEqualTo("✕ BankTest#luck flaky");
  }

  @Test
  public void toOpenATestChoosesNothing() {
    browser.open(index, "#test?id=bank.BankTest%23many");
    browser.press("/Bank.java" + Keys.ENTER);
    assertThat(browser.texts(".scope")).isEmpty();
    assertThat(browser.attributes(".row.slice", "data-line")).contains("10", "20");
    browser.back();
    browser.click(".choose");
    browser.press("2");
    assertThat(browser.text("h1")).isEqualTo("No line is suspect, because this test did not fail");
  }

  @Test
  public void theFirstScreenNamesEveryCause() {
    browser.open(index, "");
    assertThat(browser.text("h1")).isEqualTo("4 of 5 tests failed, with 3 likely causes");
    assertThat(browser.texts(".causes .verdict")).containsExactly("real", "real", "flaky");
    assertThat(browser.shows(".causes a:last-child")).isTrue();
    browser.click(".causes a:last-child");
    assertThat(browser.text(".group h2")).isEqualTo("Group 3: 1 failure");
    assertThat(browser.text(".chance")).isEqualTo("Chance: the clock entered at Bank.java:40.");
    assertThat(browser.text(".reduction")).isEqualTo("This group ran 2 lines.");
  }

  @Test
  public void aStepComesIntoViewWithItsValue() {
    browser.open(index, LINE + 10 + TEST + "far&step=29");
    for (String key : List.of("]", "]", "[")) {
      browser.press(key);
      assertThat(browser.shows(".selected .number")).isTrue();
      assertThat(browser.shows(".selected .value")).isTrue();
    }
    browser.click(".chain li:nth-child(23) .location");
    assertThat(browser.text(".selected .value")).isEqualTo("sum = 71");
    assertThat(browser.shows(".selected .number")).isTrue();
    assertThat(browser.shows(".selected .value")).isTrue();
  }

  @Test
  public void aChosenChecksSliceComesIntoView() {
    browser.open(index, "#test?id=bank.BankTest%23many");
    browser.click("tr:nth-child(2) .chip");
    assertThat(browser.shows(".row.slice")).isTrue();
  }

  @Test
  public void backUndoesAWholeWalk() {
    browser.open(index, "#suspects?group=1");
    String suspect = "tr:nth-child(25) .suspect";
    String top = "document.querySelector('" + suspect + "').getBoundingClientRect().top | 0";
    browser.run("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", suspect);
    String place = browser.evaluate(top);
    browser.click(suspect);
    int line = Integer.parseInt(browser.text(".selected .number"));
    browser.press(Keys.ARROW_DOWN.toString().repeat(21));
    assertThat(browser.text(".selected .number")).isEqualTo("" + (line + 21));
    browser.back();
    assertThat(browser.evaluate(top)).isEqualTo(place);
  }
}
