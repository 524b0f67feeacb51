package dev.faultline.report.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.report.samples.CartRun;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.Test;

public class DiagnosisFormatsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Location FAULT = new Location(CartRun.CART, 11);

  @Test
  public void textShowsEachGroupWithItsVerdictSuspectsAndChain() throws IOException {
    assertThat(print(DiagnosisFormat.TEXT, twoGroups()))
        .containsSubsequence(
            "Group 1 of 2: real, 1 failure",
            "Verdict: real (it fails alone too)",
            "at src/test/java/shop/CartTest.java:7",
            "src/main/java/shop/Cart.java:11  net += price;  [changed]",
            "3  src/main/java/shop/Cart.java:11  data through net = 10 (call 2)  [changed]",
            "Group 2 of 2: order-dependent",
            "Polluter: shop.CartTest#sale, which left the state at src/main/java/shop/Tax.java:4",
            "its slice is approximate: cut short",
            "attempts by the build: failed, passed",
            "Top suspects");
  }

  @Test
  public void jsonHasTheAgreedShape() throws IOException {
    JsonNode groups = JSON.readTree(print(DiagnosisFormat.JSON, twoGroups())).get("groups");

    assertThat(
            Stream.of(
                    "/0/verdict",
                    "/0/tests/0/message",
                    "/0/tests/0/path",
                    "/0/tests/0/line",
                    "/0/suspects/0/rank",
                    "/0/suspects/0/path",
                    "/0/suspects/0/changed",
                    "/0/suspects/0/chain/2/kind",
                    "/0/suspects/0/chain/2/variable",
                    "/0/suspects/0/chain/2/value",
                    "/1/polluter")
                .map(key -> groups.at(key).asText()))
        .containsExactly(
            "real",
            "expected:<24> but was:<12>",
            "src/test/java/shop/CartTest.java",
            "7",
            "1.0",
            "src/main/java/shop/Cart.java",
            "true",
            "data",
            "net",
            "10",
            "shop.CartTest#sale");
    assertThat(groups.at("/0/suspects/0/chain/1").has("value")).isFalse();
  }

  @Test
  public void aProvedHunkComesFirstInEveryFormat() throws IOException {
    String headline = "Cause, proved: reverting this change makes the test pass (commit 4f2c1aa, ";
    JsonNode proof = JSON.readTree(print(DiagnosisFormat.JSON, proved())).at("/groups/0/proof");
    StringWriter sarif = new StringWriter();
    new Sarif(new TopSuspects(proved(), RankingOptions.DEFAULT, 3), "1").write(sarif);

    assertThat(
            Stream.of(
                    "/status",
                    "/trials",
                    "/commit",
                    "/hunks/0/line",
                    "/hunks/0/role",
                    "/hunks/1/role",
                    "/difference/value",
                    "/difference/was",
                    "/breaks/0")
                .map(key -> proof.at(key).asText()))
        .containsExactly(
            "proved", "2", "4f2c1aa0", "11", "cause", "compiles", "10", "20", "T#other");
    assertThat(print(DiagnosisFormat.TEXT, proved()))
        .containsSubsequence(
            headline + "\"Tidy <b>@all\")",
            "  src/main/java/shop/Cart.java:11\n  -net += price * count;\n  +net += price; // ```",
            "First difference: net = 10, where the passing run has 20",
            "only so that the code compiles: rates.txt:3",
            "It breaks 1 passing test: T#other",
            "Top suspects");
    assertThat(
            HtmlRenderer.builder()
                .build()
                .render(Parser.builder().build().parse(print(DiagnosisFormat.MARKDOWN, proved()))))
        .containsSubsequence(headline, "+net += price; // ```\n</code>", "Rank")
        .doesNotContain("<b>");
    assertThat(print(DiagnosisFormat.GITHUB, proved()))
        .startsWith("::error file=src/main/java/shop/Cart.java,line=11,title=This change broke");
    assertThat(JSON.readTree(print(DiagnosisFormat.GITLAB, proved())).at("/0/check_name").asText())
        .isEqualTo("faultline/guilty-change");
    assertThat(JSON.readTree(sarif.toString()).at("/runs/0/results/0/message/text").asText())
        .startsWith(headline);
  }

  @Test
  public void noFormatCallsAnIncompleteRunGreen() throws IOException {
    for (DiagnosisFormat format : EnumSet.range(DiagnosisFormat.JSON, DiagnosisFormat.GITLAB)) {
      assertThat(print(format, incomplete()))
          .contains("A test JVM ended early.")
          .doesNotContain("No test failed");
    }
  }

  private static Result incomplete() {
    return CartRun.with().withProblems(List.of("A test JVM ended early."));
  }

  private static Result proved() {
    Proof proof =
        new Proof(
            Proof.Status.PROVED,
            "",
            new Proof.Commit("abc", "main"),
            2,
            new Proof.Reversal(
                List.of(hunk("src/main/java/shop/Cart.java", 11)),
                List.of(hunk("rates.txt", 3)),
                new Proof.Commit("4f2c1aa0", "Tidy <b>@all"),
                List.of(hunk("other.txt", 1)),
                List.of("T#other")),
            List.of(new Difference(Difference.Kind.VALUE, FAULT, "net", "10", "20")));
    Result result = twoGroups();
    return result.withRows(
        result.rows().stream()
            .map(row -> row.id().endsWith("twoOfAKind") ? row.with(Fact.PROOF, proof) : row)
            .toList());
  }

  private static Hunk hunk(String path, int line) {
    return new Hunk(
        Hunk.Kind.EDITED,
        path,
        path,
        new Hunk.Lines(line - 1, 1, List.of("net += price; // ```")),
        new Hunk.Lines(line - 1, 1, List.of("net += price * count;")),
        "");
  }

  @Test
  public void theSchemaDescribesEveryKey() throws IOException {
    JsonNode schema = JSON.readTree(Path.of("../docs/diagnosis.schema.json").toFile());
    Row nowhere = CartRun.unsliced("T#t", Outcome.FAILED, ElementSet.EMPTY);
    for (Result result :
        List.of(twoGroups(), proved(), incomplete(), CartRun.with(nowhere), CartRun.with())) {
      conforms(JSON.readTree(print(DiagnosisFormat.JSON, result)), schema, schema);
    }
  }

  @Test
  public void githubGetsAnErrorWarningsAndNoticesWithinItsLimits() throws IOException {
    List<String> lines = print(DiagnosisFormat.GITHUB, twoGroups()).lines().toList();

    assertThat(lines.get(0))
        .startsWith(
            "::error file=src/test/java/shop/CartTest.java,line=7,title=shop.CartTest#twoOfAKind failed::expected:<24> but was:<12>%0AVerdict: real");
    assertThat(lines.get(1)).startsWith("::notice ").contains("Polluter: shop.CartTest#sale");
    assertThat(lines.get(2)).startsWith("::warning file=src/main/java/shop/Cart.java,line=11,");
    Row[] many =
        IntStream.range(0, 15)
            .mapToObj(
                i ->
                    CartRun.unsliced("T#" + i, Outcome.FAILED, ElementSet.EMPTY)
                        .withOutcome(Outcome.FAILED, "Error " + i))
            .toArray(Row[]::new);
    assertThat(print(DiagnosisFormat.GITHUB, CartRun.with(many)).lines()).hasSize(10);
  }

  @Test
  public void usersTextCannotBecomeAWorkflowCommand() throws IOException {
    String attack = "::stop-commands::x\r\n::add-mask::y ##[error]z 100%0A";
    Map<String, SourceFile> sources =
        Map.of(
            CartRun.TEST,
            new SourceFile("a,line=1::b\n::c/T.java", "", "a,line=1::b\n::c/T.java"),
            CartRun.CART,
            new SourceFile(CartRun.CART, (attack + "\n").repeat(20), CartRun.CART));
    Result result = CartRun.with(sources, CartRun.failing("T#t[" + attack + ",file=x]", attack));

    assertThat(print(DiagnosisFormat.GITHUB, result).lines())
        .allMatch(line -> line.matches("::(error|warning) file=[^,:]+,line=\\d+,title=[^,:]+::.+"))
        .allMatch(line -> line.contains("100%250A"));
    for (DiagnosisFormat format : List.of(DiagnosisFormat.TEXT, DiagnosisFormat.MARKDOWN)) {
      assertThat(print(format, result).lines())
          .noneMatch(line -> line.strip().startsWith("::") || line.contains("##["));
    }
  }

  @Test
  public void gitlabGetsWhatItRequiresWithDistinctFingerprints() throws IOException {
    JsonNode issues = JSON.readTree(print(DiagnosisFormat.GITLAB, twoGroups()));

    assertThat(issues.findValuesAsText("fingerprint")).hasSize(12).doesNotHaveDuplicates();
    assertThat(issues.findValuesAsText("severity")).startsWith("critical", "info", "major");
    assertThat(issues.at("/2/check_name").asText()).isEqualTo("faultline/suspect-line");
    assertThat(issues.at("/2/description").asText()).contains("rank 1.0", "it has changed");
    assertThat(issues.at("/2/location").toString())
        .isEqualTo("{\"path\":\"src/main/java/shop/Cart.java\",\"lines\":{\"begin\":11}}");
    assertThat(print(DiagnosisFormat.GITLAB, CartRun.with())).isEqualTo("[]\n");
  }

  @Test
  public void markdownHasASectionForEachGroupAndKeepsUsersTextAsText() throws IOException {
    assertThat(print(DiagnosisFormat.MARKDOWN, twoGroups()))
        .containsSubsequence(
            "### Group 1 of 2",
            "Verdict: **real**",
            "`src/main/java/shop/Cart.java:11` **changed**",
            "`data through net = 10 (call 2)`",
            "### Group 2 of 2",
            "Polluter: `shop.CartTest#sale`");
    Result hostile =
        Exports.hostile().with(Fact.CHANGES, new Changes(Exports.MARKUP, Set.of(), Set.of()));
    Parser parser = Parser.builder().extensions(List.of(TablesExtension.create())).build();
    assertThat(
            HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .render(parser.parse(print(DiagnosisFormat.MARKDOWN, hostile))))
        .contains("changed since")
        .doesNotContain("<b>", "<a ", "<em>", "\033");
  }

  /** Stricter than the schema, which leaves room for later keys. */
  private static void conforms(JsonNode value, JsonNode schema, JsonNode root) {
    JsonNode base = root.at(schema.path("$ref").asText("#/none").substring(1));
    if (base.has("$ref")) {
      conforms(value, base, root);
      return;
    }
    for (JsonNode part : List.of(schema, base)) {
      part.path("required")
          .forEach(key -> assertThat(value.has(key.asText())).as("%s in %s", key, value).isTrue());
      if (part.has("enum")) {
        assertThat(part.get("enum")).contains(value);
      }
      if (part.has("type")) {
        assertThat(value.getNodeType().name())
            .isEqualToIgnoringCase(part.get("type").asText().replace("integer", "number"));
      }
    }
    if (value.isArray()) {
      value.forEach(item -> conforms(item, schema.get("items"), root));
    }
    for (Map.Entry<String, JsonNode> field : value.properties()) {
      String key = "/properties/" + field.getKey();
      JsonNode described =
          Stream.of(schema.at(key), base.at(key), schema.path("additionalProperties"))
              .filter(JsonNode::isObject)
              .findFirst()
              .orElseThrow(() -> new AssertionError(key));
      conforms(field.getValue(), described, root);
    }
  }

  private static Result twoGroups() {
    Row failing = CartRun.result().rows().get(0);
    List<Step> steps = new ArrayList<>(failing.chains());
    steps.set(3, steps.get(3).with(new Observation("10", 2, 0, -1)));
    FailureVerdict polluted =
        new FailureVerdict(
            FailureVerdict.Kind.ORDER_DEPENDENT,
            "it passes alone",
            "shop.CartTest#sale",
            new Location(CartRun.TAX, 4));
    return CartRun.with(
            failing
                .withId("shop.CartTest#taxed")
                .withStatus(Status.APPROXIMATE, Set.of(), "cut short")
                .with(
                    Fact.ATTEMPTS,
                    List.of(new Attempt(Outcome.FAILED, ""), new Attempt(Outcome.PASSED, "")))
                .with(Fact.VERDICT, polluted),
            failing
                .withChains(steps)
                .with(
                    Fact.VERDICT,
                    FailureVerdict.of(FailureVerdict.Kind.REAL, "it fails alone too")))
        .with(Fact.CHANGES, new Changes("main", Set.of(FAULT), Set.of()));
  }

  private static String print(DiagnosisFormat format, Result result) throws IOException {
    StringWriter text = new StringWriter();
    format.write(
        Diagnosis.of(result),
        result,
        new SourceLines(result),
        new Terminal(new PrintWriter(text), false));
    return text.toString();
  }
}
