package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.Test;
import org.openqa.selenium.Keys;

/** What the reader has chosen stays chosen, and what is looked for is found. */
public class NavigationIT extends BrowserCase {
  private static final String FAILURE = "shop.CartTest%23twoOfAKind";
  private static Path cart;
  private static Path large;

  @BeforeClass
  public static void write() throws IOException {
    cart = report(CartRun.result());
    large = report(UnusualResultsIT.large(300, 40));
  }

  @Test
  public void aChosenTestStaysChosen() {
    browser.open(cart, "#source?file=shop/Cart.java&line=11");
    browser.click(".line-tests .name");
    browser.press("j");
    assertThat(browser.attributes(".selected", "data-line")).hasSize(1).doesNotContain("11");
    assertThat(browser.text(".scope")).startsWith("CartTest#twoOfAKind");
    browser.open(cart, "#source?file=shop/Cart.java&line=11&test=" + FAILURE);
    browser.click("[data-line='14'] .number");
    assertThat(browser.text(".scope")).startsWith("CartTest#twoOfAKind");
    assertThat(browser.attributes(".suspect-list a", "href")).allMatch(to -> to.contains(FAILURE));
    browser.click(".scope");
    assertThat(browser.texts(".scope")).isEmpty();
  }

  @Test
  public void aChosenCheckShowsItsSliceInTheSource() {
    for (List<String> clicks :
        List.of(List.of(".row .number"), List.of(".tabs a:nth-child(3)", "td .name"))) {
      browser.open(cart, "#test?id=" + FAILURE);
      browser.click("tr:first-child .chip");
      clicks.forEach(browser::click);
      assertThat(browser.attributes(".row.slice", "data-line")).containsExactly("13");
      assertThat(browser.text(".scope")).contains("check 1");
      assertThat(browser.text(".evidence")).isEqualTo("It influenced this check.");
    }
  }

  @Test
  public void backReturnsToTheSamePlaceInALongList() {
    browser.open(large, "#tests");
    browser.click("button.more");
    String entry = "document.querySelector('tr:nth-child(170) .name')";
    String top = "Math.round(" + entry + ".getBoundingClientRect().top)";
    browser.run(entry + ".scrollIntoView({ block: 'center' })");
    String place = browser.evaluate(top);
    browser.click("tr:nth-child(170) .name");
    assertThat(browser.text("h1")).endsWith("t169");
    browser.back();
    assertThat(browser.evaluate(top)).isEqualTo(place);
    assertThat(browser.text(":focus")).isEqualTo("BigTest#t169");
  }

  @Test
  public void aFilterAndAnOutcomeBothApply() {
    browser.open(cart, "#tests");
    browser.click(".filter");
    browser.press("o");
    assertThat(browser.texts("td .name")).hasSizeGreaterThan(1);
    browser.press("f");
    browser.click(".chip[href*='show=failed']");
    assertThat(browser.attributes(".filter", "value")).containsExactly("of");
    assertThat(browser.texts("td .name")).containsExactly("CartTest#twoOfAKind");
    browser.click(".chip[href*='show=passed']");
    assertThat(browser.text(".empty")).isEqualTo("No test matches.");
  }

  @Test
  public void searchPutsTheExactMatchFirstAndOffersAll() throws IOException {
    Row[] rows = new Row[30];
    for (int i = 0; i < rows.length; i++) {
      rows[i] =
          CartRun.unsliced(
              "p.T#parse" + (i < 29 ? "Long" + i : ""), Outcome.PASSED, ElementSet.EMPTY);
    }
    browser.open(report(CartRun.with(rows)), "#overview");
    for (String query : List.of("Cart.total", "Cart::total", "shop.Cart#total()")) {
      browser.press("/" + query);
      assertThat(browser.texts(".results .name")).containsExactly("shop.Cart#total()");
      browser.press(Keys.ESCAPE);
    }
    browser.press("/T::parse");
    assertThat(browser.text(".results .active .name")).isEqualTo("p.T#parse");
    browser.click(".results .all");
    assertThat(browser.texts("main .results .name")).hasSize(30).startsWith("p.T#parse");
  }

  @Test
  public void aMethodOrAClassOpensAtItsBestLine() {
    // Both start at line 10.
    Map.of("method", "Cart#add(int,int)", "class", "Cart")
        .forEach(
            (level, name) -> {
              browser.open(cart, "#suspects?spectrum=count&level=" + level);
              browser.click(
                  "tr:nth-child(" + (browser.texts(".suspect").indexOf(name) + 1) + ") .suspect");
              assertThat(browser.attributes(".selected", "data-line")).containsExactly("11");
            });
  }

  @Test
  public void aFormulaThatThePageLacksIsNamed() {
    browser.open(cart, "#suspects?formula=op2");
    assertThat(browser.text(".notice"))
        .startsWith("This report has no formula op2, so it shows ochiai.");
    browser.press("f");
    assertThat(browser.text(".notice")).isEmpty();
  }

  @Test
  public void tabAndEnterReachWhatAClickDoes() {
    browser.open(cart, "#tests");
    for (String target : List.of("td .name", "td .chip", ".row .number", ".scope[title$=run]")) {
      browser.tabTo(target);
      assertThat(browser.evaluate("getComputedStyle(document.activeElement).outlineStyle"))
          .isEqualTo("solid");
      browser.press(Keys.ENTER);
    }
    assertThat(browser.evaluate("location.hash")).isEqualTo("#source?file=shop/Cart.java&line=13");
    browser.press("5");
    browser.tabTo("canvas");
    browser.press("" + Keys.ARROW_RIGHT + Keys.ENTER);
    assertThat(browser.text(".panel h2")).isEqualTo("Cart.java:11");
  }
}
