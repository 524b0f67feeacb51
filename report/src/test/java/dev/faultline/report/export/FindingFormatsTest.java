package dev.faultline.report.export;

import static dev.faultline.report.export.Exports.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class FindingFormatsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Result cart = CartRun.result();

  @Test
  public void aSarifCodeFlowRunsFromTheSuspectToTheFailure() throws IOException {
    JsonNode run = JSON.readTree(text(ExportFormat.SARIF, cart)).at("/runs/0");
    JsonNode fault =
        run.get("results")
            .valueStream()
            .filter(
                result -> result.at("/locations/0/physicalLocation/region/startLine").asInt() == 11)
            .findFirst()
            .orElseThrow();

    assertThat(fault.get("codeFlows").findValuesAsText("startLine"))
        .containsExactly("11", "21", "7");
    assertThat(fault.get("codeFlows").findValuesAsText("text"))
        .contains("net += price;", "data through net", "failed assertion");
    assertThat(fault.findValuesAsText("uri"))
        .startsWith("src/main/java/shop/Cart.java")
        .endsWith("src/test/java/shop/CartTest.java");
    assertThat(run.get("invocations").toString()).contains("approximate (trace budget reached)");
  }

  @Test
  public void aSarifRankStopsAtOneHundred() throws IOException {
    StringWriter out = new StringWriter();
    RankingOptions dstar = RankingOptions.DEFAULT.with(Evidence.HIT).with(Formula.DSTAR);
    new Export(ExportFormat.SARIF, dstar, 1, "1")
        .write(CartRun.with(CartRun.failing("T#t", "")), out);

    JsonNode result = JSON.readTree(out.toString()).at("/runs/0/results/0");
    assertThat(result.get("rank").asDouble()).isEqualTo(100);
    assertThat(result.at("/properties/score").asText()).isEqualTo("Infinity");
  }

  @Test
  public void sarifEscapesLinksPlaceholdersAndPaths() throws IOException {
    JsonNode results =
        JSON.readTree(text(ExportFormat.SARIF, Exports.hostile())).at("/runs/0/results");

    assertThat(results.at("/0/message/text").asText())
        .contains("\\[x\\](y)", "{{0}}")
        .doesNotContain("\033");
    assertThat(results.findValuesAsText("uri")).contains("my%20src%26%01%EF%BF%BF/shop/Cart.java");
  }

  @Test
  public void markdownShowsFailuresSuspectsAndOneChain() {
    assertThat(text(ExportFormat.MARKDOWN, cart))
        .containsSubsequence(
            "## Faultline: 6 tests: 1 failed",
            "- `shop.CartTest#twoOfAKind`",
            "| `src/main/java/shop/Cart.java:11` | `net += price;` |",
            "| `failed assertion` | `src/test/java/shop/CartTest.java:7` |",
            "1 test approximate");
    assertThat(
            text(
                ExportFormat.MARKDOWN,
                CartRun.with(CartRun.unsliced("T#t", Outcome.PASSED, ElementSet.EMPTY))))
        .contains("No test failed");
  }

  @Test
  public void renderedMarkdownKeepsUsersTextAsText() {
    List<Extension> tables = List.of(TablesExtension.create());
    String html =
        HtmlRenderer.builder()
            .extensions(tables)
            .build()
            .render(
                Parser.builder()
                    .extensions(tables)
                    .build()
                    .parse(text(ExportFormat.MARKDOWN, Exports.hostile())));

    assertThat(html)
        .contains(
            "><code>"
                + Exports.MARKUP
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("\"", "&quot;")
                + "</code></td>")
        .doesNotContain("<b>", "<a ", "<em>", "\033");
  }

  @Test
  public void dotJoinsTheChainsAndDashesPotentialDependences() {
    String dot = text(ExportFormat.DOT, cart);
    assertThat(dot).containsOnlyOnce("shop/Cart.java:21").containsOnlyOnce("test0 -> ");
    assertThat(dot)
        .contains("[label=\"branch not taken, could have changed net\\l\", style=dashed]");
  }

  @Test
  public void graphvizDrawsUsersTextAsText() throws Exception {
    Path root = folder.getRoot().toPath();
    Exports.export(ExportFormat.DOT, Evidence.HYBRID).write(Exports.hostile(), root);

    assertThat(Exports.run(root, "dot", "-Tsvg", "dependences.dot"))
        .contains(">&lt;b&gt;&amp;amp;|`[x](y) @me {0} &quot;\\N&quot; \\| *z*<");
  }
}
