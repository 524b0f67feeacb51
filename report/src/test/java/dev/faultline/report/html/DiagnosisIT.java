package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.report.samples.DiagnosedRun;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.BeforeClass;
import org.junit.Test;

/** The page draws the diagnosis: groups, verdicts, values, changes and folded libraries. */
public class DiagnosisIT extends BrowserCase {
  private static Path index;

  @BeforeClass
  public static void write() throws IOException {
    index = report(DiagnosedRun.result());
  }

  @Test
  public void eachGroupHasACardWithItsVerdictAndItsOwnSuspects() {
    browser.open(index, "#overview");
    assertThat(browser.texts(".group > header"))
        .containsExactly(
            "Group 1: 1 failure real it fails alone too",
            "Group 2: 1 failure order-dependent it passes alone");
    assertThat(browser.texts(".group .warnings"))
        .containsExactly(
            "It fails after CartTest#adds[1], which left the state at Cart.java:13.",
            "Neither the test nor a line that it ran changed since main.");
    List<FailureGroup> groups = Diagnosis.of(DiagnosedRun.result()).groups();
    for (int i = 0; i < groups.size(); i++) {
      assertThat(browser.texts(".group:nth-child(" + (i + 1) + ") .suspect .location"))
          .isNotEmpty()
          .isEqualTo(
              groups.get(i).ranking().stream()
                  .map(each -> each.location().toString().replace("shop/", ""))
                  .toList());
    }
  }

  @Test
  public void aGroupsSuspectKeepsItsRankInTheSource() {
    browser.open(index, "#overview");
    browser.click(".group:last-child .suspect");
    assertThat(browser.text(".panel h2")).isEqualTo("Cart.java:25");
    assertThat(browser.texts(".figures dd")).startsWith("1");
    assertThat(browser.attributes(".row.slice", "data-line")).containsExactly("25");
    browser.click(".scope");
    assertThat(browser.attributes(".row.slice", "data-line")).contains("11", "25");
  }

  @Test
  public void valuesStandOnTheChainAndBesideTheSource() {
    browser.open(index, "#source?file=shop/Cart.java&line=11");
    assertThat(browser.texts(".chain .value"))
        .containsExactly("total() = 12", "net = \"<b>10\" (call 2)");
    assertThat(browser.text("[data-line='11'] .value")).isEqualTo("net = \"<b>10\" (call 2)");
    browser.click("[data-line='14'] .number");
    assertThat(browser.texts(".value")).isEmpty();
  }

  @Test
  public void aLibraryIsOneStepThatTheKeysPassOver() {
    browser.open(index, "#source?file=shop/Cart.java&line=11");
    assertThat(browser.text(".folded .label")).isEqualTo("through Jackson, as net");
    browser.press("[");
    assertThat(browser.attributes(".selected", "data-line")).containsExactly("21");
  }

  @Test
  public void changesAreMarked() {
    browser.open(index, "#source?file=shop/Cart.java&line=11");
    assertThat(browser.attributes(".row.edited", "data-line")).containsExactly("11");
    assertThat(browser.attributes(".deleted-below", "data-line")).containsExactly("13");
    assertThat(browser.text(".legend")).contains("changed since main");
    browser.open(index, "#suspects");
    assertThat(browser.texts(".suspect:has(.edited) .location")).containsExactly("Cart.java:11");
  }

  @Test
  public void aDeclarationIsASuspectWithAChain() {
    browser.open(index, "#suspects");
    browser.click(".suspect:has(.declaration)");
    assertThat(browser.text(".selected code")).isEqualTo("shop.discount=5");
    assertThat(browser.text(".evidence")).startsWith("It runs no instruction");
    assertThat(browser.texts(".chain .label")).endsWith("declaration of shop.discount");
    for (String level : List.of("method", "class")) {
      browser.open(index, "#suspects?level=" + level);
      assertThat(browser.attributes(".suspect", "title")).contains(DiagnosedRun.SETTINGS);
    }
  }

  @Test
  public void kotlinAndGroovyHaveTheirOwnColours() {
    browser.open(index, "#source?file=shop/Rates.kt");
    assertThat(browser.texts(".row .t-keyword")).containsExactly("val", "fun");
    browser.open(index, "#source?file=shop/Rules.groovy");
    assertThat(browser.texts(".row code span")).containsExactly("def", "'it\\'s'", "// why");
  }

  @Test
  public void anApproximateRowRulesNothingOut() throws IOException {
    Row cut = CartRun.failing("T#t", "").withStatus(Status.APPROXIMATE, Set.of(), "cut short");
    Path approximate = report(CartRun.with(cut));
    String line = "#source?file=shop/Cart.java&line=14";
    for (String view :
        List.of("#overview", "#files", "#test?id=T%23t", line + "&test=T%23t&check=2", line)) {
      browser.open(approximate, view);
      assertThat(browser.evaluate("document.querySelector('main').innerHTML"))
          .doesNotContainPattern("(?i)ruled.out");
    }
    assertThat(browser.text(".evidence")).contains("may have mattered");
  }
}
