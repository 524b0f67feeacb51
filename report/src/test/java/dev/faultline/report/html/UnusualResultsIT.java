package dev.faultline.report.html;

import static dev.faultline.report.samples.CartRun.CART;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.plot.Axis;
import dev.faultline.report.plot.Plot;
import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;

/** Reports of results with odd text, with parts missing, and of great size. */
public class UnusualResultsIT extends BrowserCase {
  private static final String MARKUP = "</script><i class=\"leak\">é & ' \\ %2F+ 😀</i>";
  private static final List<String> VIEWS =
      List.of("#overview", "#suspects", "#files", "#tests", "#comparison");

  @Test
  public void markupInNamesMessagesAndSourcesStaysText() throws IOException {
    String id = "shop.T#t[" + MARKUP + "]";
    SourceFile source = new SourceFile(MARKUP, ("// " + MARKUP + "\n").repeat(30), MARKUP);
    Path index = report(CartRun.with(Map.of(CART, source), CartRun.failing(id, MARKUP)));
    browser.open(index, "");
    assertThat(browser.text(".message")).isEqualTo(MARKUP);
    browser.click(".failures .name");
    assertThat(browser.text(".lead")).startsWith(id);
    browser.click(".row");
    assertThat(browser.text(".selected code")).isEqualTo("// " + MARKUP);
    assertThat(browser.text(".code-pane h1")).isEqualTo(MARKUP);
    for (String view : VIEWS) {
      browser.open(index, view);
      assertThat(browser.texts(".leak")).isEmpty();
    }
  }

  @Test
  public void linesAreCountedAsJavacCountsThem() throws IOException {
    String text = "\uFEFFone\r\n/* two\rthree */ int\f\u2028é\n\"\"\"\r\n// five\"\"\" six";
    Map<String, SourceFile> sources = Map.of(CART, new SourceFile(CART, text, CART));
    browser.open(report(CartRun.with(sources, CartRun.failing("T#t", ""))), "#source?file=" + CART);
    assertThat(browser.texts("[data-line='1'] code")).containsExactly("one");
    assertThat(browser.texts("[data-line='3'] code span")).containsExactly("three */", "int");
    assertThat(browser.texts("[data-line='5'] .t-string")).containsExactly("// five\"\"\"");
  }

  @Test
  public void withoutSourcesTheLinesAndChainsRemain() throws IOException {
    browser.open(
        report(CartRun.with(Map.of(), CartRun.failing("T#t", ""))), "#source?file=" + CART);
    assertThat(browser.text(".warnings")).contains("no source");
    browser.click("[data-line='11']");
    browser.click(".chain li:first-child .location");
    assertThat(browser.texts(".chain .location"))
        .containsExactly("CartTest.java:7", "Cart.java:21", "Cart.java:11");
  }

  @Test
  public void aChainGoesRoundALoopOnce() throws IOException {
    browser.open(report(CartRun.with(CartRun.looping())), "#source?file=" + CART + "&line=13");
    assertThat(browser.texts(".chain .location"))
        .containsExactly("CartTest.java:7", "Cart.java:11", "Cart.java:10", "Cart.java:13");
  }

  @Test
  public void coverageAloneRulesNothingOut() throws IOException {
    Path index = report(CartRun.with(CartRun.unsliced("T#t", Outcome.FAILED, ElementSet.of(0, 1))));
    browser.open(index, "#overview?spectrum=slice");
    assertThat(browser.text(".reduction")).endsWith("With coverage alone, any of them may matter.");
    assertThat(browser.attributes("[name=spectrum]", "value")).containsExactly("hit", "count");
    assertThat(browser.texts(".suspect")).hasSize(2);
  }

  @Test
  public void greenAndEmptyRunsHaveEveryView() throws IOException {
    Path green = report(CartRun.with(CartRun.result().rows().get(1)));
    Path empty =
        report(
            new Result(
                List.of(),
                List.of(),
                ElementSet.EMPTY,
                Map.of(),
                Map.of(),
                List.of(),
                Structure.UNKNOWN,
                Facts.none()));
    for (Path index : List.of(empty, green)) {
      for (String view : VIEWS) {
        browser.open(index, view);
        assertThat(browser.text("h1")).isNotEmpty().doesNotContain("Cannot");
      }
    }
    browser.open(green, "#overview");
    assertThat(browser.text(".reduction"))
        .isEqualTo("The tests ran 4 lines. 0 lines run unchecked.");
  }

  @Test
  public void anExtraSectionLinksTestsAndLines() throws IOException {
    List<List<String>> rows = List.of(List.of("shop.CartTest#empty", CART + ":11", "1.5", MARKUP));
    Section.Table table = new Section.Table("Order", "", List.of("a", "b", "c", "d"), rows);
    List<Section> sections = List.of(new Section("A & B", List.of(table)));
    browser.open(HtmlReport.write(CartRun.result(), folder.newFolder().toPath(), sections), "");
    browser.click(".tabs a:last-child");
    assertThat(browser.texts("td")).isEqualTo(rows.get(0));
    assertThat(browser.texts("td.num")).containsExactly("1.5");
    assertThat(browser.attributes("td a", "href"))
        .containsExactly("#test?id=shop.CartTest%23empty", "#source?file=shop/Cart.java&line=11");
  }

  @Test
  public void aPlotIsDrawnAndItsNamesStayText() throws IOException {
    Plot.Series dots = new Plot.Series(MARKUP, Plot.Mark.DOTS, List.of(new Plot.Point(1, 2)));
    Plot plot = new Plot(MARKUP, Axis.linear("x", 300, 5), Axis.linear("y", 200, 5), List.of(dots));
    List<Section> sections = List.of(new Section("Study", List.of(), List.of(plot)));
    Path index = HtmlReport.write(CartRun.result(), folder.newFolder().toPath(), sections);
    browser.open(index, "#section?title=Study");
    assertThat(browser.attributes(".plot circle", "r")).hasSize(1);
    assertThat(browser.texts(".plot text")).contains(MARKUP);
    assertThat(browser.texts(".leak")).isEmpty();
  }

  @Test
  public void aLostDataFileIsNamed() throws IOException {
    Path index = report(CartRun.result());
    Files.delete(index.resolveSibling("faultline-data/tests.js"));
    browser.open(index, "#tests");
    assertThat(browser.text(".warnings"))
        .isEqualTo("faultline-data/tests.js is missing or damaged.");
  }

  @Test
  public void seventyThousandTestsAreLoadedOnlyWhenAskedFor() throws IOException {
    Result result = large(70_000, 1_500);
    Path index = report(result);
    browser.open(index, "");
    assertThat(browser.text("h1")).isEqualTo("1 of 70,000 tests failed");
    assertThat(browser.attributes("script[src]", "src"))
        .hasSizeLessThan(5)
        .noneMatch(name -> name.contains("tests") || name.contains("sets"));

    browser.open(index, "#tests");
    assertThat(browser.texts("tbody tr")).hasSize(100);
    browser.open(index, "#tests?q=t69999");
    browser.click("td .name");
    Row last = result.rows().get(69_999);
    assertThat(browser.attributes(".row.slice", "data-line"))
        .isEqualTo(
            IntStream.of(last.slice().lines().toArray()).mapToObj(e -> "" + (e + 1)).toList());

    int element = last.slice().lines().toArray()[0];
    browser.click(".row.slice");
    List<Row> ran = result.rows().stream().filter(row -> row.hit().contains(element)).toList();
    long sliced = ran.stream().filter(row -> row.slice().lines().contains(element)).count();
    while (browser.texts(".panel .more:not([hidden])").size() == 1) {
      browser.click(".panel .more");
    }
    assertThat(browser.texts(".line-tests li")).hasSize(ran.size());
    assertThat(browser.texts(".line-tests .slice")).hasSize((int) sliced);
  }

  @Test
  public void inheritedLinesSurviveBeingStoredAsChanges() throws IOException {
    int[][] inherited = {
      {4, 5, 6, 7}, {4, 5, 6, 8}, {4, 5, 6, 7, 8}, {}, {7}, {4, 5, 6}, {4, 5, 6}
    };
    Row[] rows = new Row[inherited.length];
    Arrays.setAll(rows, i -> row(i + 1, new int[] {0, 1}, ElementSet.of(inherited[i])));
    Path index = report(CartRun.with(rows));
    browser.open(index, "#source?file=" + CART + "&line=25");
    assertThat(browser.texts(".line-tests .name"))
        .containsExactly("BigTest#t1", "BigTest#t3", "BigTest#t5");
    browser.open(index, "#test?id=BigTest%23t3");
    assertThat(browser.attributes(".row.inherited", "data-line"))
        .containsExactly("18", "19", "21", "25", "4");
  }

  /** Each test hits a few lines far apart, and the last one very many. */
  static Result large(int tests, int lines) {
    Method method = new Method("Big", "run", "()V");
    List<Element> elements =
        IntStream.rangeClosed(1, lines)
            .mapToObj(line -> new Element(new Location("Big.java", line), method))
            .toList();
    Random random = new Random(7);
    List<Row> rows =
        IntStream.range(0, tests)
            .mapToObj(
                i ->
                    row(
                        i,
                        random.ints(i == tests - 1 ? lines : 2, 0, lines).toArray(),
                        ElementSet.EMPTY))
            .toList();
    return new Result(
        elements,
        rows,
        ElementSet.EMPTY,
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static Row row(int number, int[] hit, ElementSet inherited) {
    ElementSet lines = ElementSet.of(IntStream.of(hit).limit(hit.length / 2).toArray());
    return new Row(
        "BigTest#t" + number,
        number == 0 ? Outcome.FAILED : Outcome.PASSED,
        Status.COMPLETE,
        "",
        0,
        "",
        ElementSet.of(hit),
        Counts.UNKNOWN,
        new Slice(lines, lines, inherited),
        List.of(),
        List.of(),
        Facts.none());
  }
}
