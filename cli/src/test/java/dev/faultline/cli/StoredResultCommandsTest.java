package dev.faultline.cli;

import static dev.faultline.cli.Call.faultline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class StoredResultCommandsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root;
  private Path out;

  @Before
  public void store() {
    root = folder.getRoot().toPath();
    out = root.resolve("out");
    Method method = new Method("p.A", "set", "(I)V");
    ResultStore.write(
        new Result(
            List.of(
                new Element(new Location("p/A.java", 1), method),
                new Element(new Location("p/A.java", 2), method)),
            List.of(
                row("T#fails", Outcome.FAILED, Status.COMPLETE, 1),
                row("T#passes", Outcome.PASSED, Status.APPROXIMATE, 0)),
            ElementSet.EMPTY,
            Map.of(
                "p/A.java",
                new SourceFile("src/p/A.java", "  right = x;\r\n  wrong = x;\r\n", "src/p/A.java")),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        out);
  }

  @Test
  public void whyAndSliceExplainTheStoredResult() {
    assertThat(faultline("why", out, "A.java:1", "--formula", "dstar").out())
        .contains("right = x;", "is not in the slice", "dstar");
    assertThat(faultline("slice", out, "--test", "fails").out())
        .contains("wrong = x;")
        .doesNotContain("right = x;");
    assertThat(faultline("why", out, "B.java:1").status()).isEqualTo(2);
  }

  @Test
  public void theResultsDirectoryMayBeLeftOut() {
    for (String command :
        List.of(
            "diagnose",
            "rank",
            "why A.java:1",
            "slice --test fails",
            "report",
            "compare",
            "export --format jsonl",
            "coverage",
            "prioritize",
            "reduce")) {
      assertThat(faultline((Object[]) command.split(" ")).err())
          .as(command)
          .contains("faultline-out does not exist");
    }
    assertThat(faultline("why", out, "--formula", "dstar", "A.java:1").status()).isZero();
    assertThat(faultline("why").status()).isEqualTo(2);
    assertThat(faultline("why", out, "A.java:1", "A.java:2").status()).isEqualTo(2);
  }

  @Test
  public void whatNeedsTheWholeSuiteRefusesAPartialResult() {
    ResultStore.write(
        ResultStore.read(out).with(Fact.PARTIAL, new Partial(List.of("T"), List.of())), out);

    for (Call call :
        List.of(
            faultline("coverage", out),
            faultline("reduce", out),
            faultline("prioritize", out),
            faultline("diff", out, out),
            faultline("export", out, "--format", "lcov"))) {
      assertThat(call.status()).isEqualTo(2);
      assertThat(call.err()).contains("needs the whole suite", "without --failed");
      assertThat(call.out()).isEmpty();
    }
    assertThat(faultline("export", out, "--format", "jsonl").status()).isZero();
  }

  @Test
  public void reportGoesBesideTheResultUnlessToldOtherwise() {
    Path elsewhere = root.resolve("site/index.html");
    assertThat(faultline("report", out).status()).isZero();
    assertThat(faultline("report", out, "--to", elsewhere.getParent()).out())
        .contains(elsewhere.toUri().toString());
    assertThat(out.resolve("report/index.html")).hasSameTextualContentAs(elsewhere);
  }

  @Test
  public void rankWritesTheAgreedCsvInEveryLocale() {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      Call call =
          faultline("rank", out, "--spectrum", "slice", "--formula", "barinel", "--format", "csv");

      assertThat(call.status()).isZero();
      assertThat(call.out().lines())
          .containsExactly(
              "rank,best,worst,score,file,line,ef,ep,nf,np,path",
              "1.0,1,1,1.0,p/A.java,2,1,0,0,1,",
              "2.0,2,2,0.0,p/A.java,1,0,1,1,0,");
      assertThat(call.err()).contains("1 test approximate");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  public void rankShowsSourceAndATieThatTopCuts() {
    assertThat(faultline("rank", out, "--spectrum", "hit", "--top", 1).out())
        .containsSubsequence(
            "1.5  0.707", "src/p/A.java:1  right = x;", "and 1 more, 1 of them tied")
        .doesNotContain("wrong");
  }

  @Test
  public void rankNamesMethodsInJson() {
    assertThat(
            faultline("rank", out, "--level", "method", "--spectrum", "slice", "--format", "json")
                .out())
        .contains(
            "\"approximate\":1", "\"file\":\"p/A.java\",\"line\":1,", "\"name\":\"p.A#set(int)\"");
  }

  @Test
  public void compareGivesTheRatioAndBothRanks() {
    assertThat(faultline("compare", out).out())
        .contains("p = 50.0%", "ran 2 lines, and their slices hold 1");
    assertThat(faultline("compare", out, "--formula", "barinel", "--format", "csv").out().lines())
        .containsExactly(
            "file,line,hit_rank,slice_rank,hit_score,slice_score",
            "p/A.java,2,1.5,1.0,0.5,1.0",
            "p/A.java,1,1.5,2.0,0.5,0.0");
    assertThat(faultline("compare", out, "--format", "json").out()).startsWith("{\"p\":0.5,");
  }

  @Test
  public void anExportImportsAsCoverageWithTheSameScores() {
    Path files = root.resolve("new/gzoltar");
    Path imported = root.resolve("imported");

    assertThat(
            faultline("export", out, "--format", "gzoltar", "--spectrum", "slice", "--to", files)
                .out())
        .isEmpty();
    assertThat(faultline("import", "--format", "gzoltar", files, "--out", imported).out())
        .contains("Top suspects (hit, ochiai)");
    assertThat(faultline("rank", imported, "--format", "csv").out())
        .isEqualTo(faultline("rank", out, "--spectrum", "slice", "--format", "csv").out());
    assertWrongCall("holds no slices", "rank", imported, "--spectrum", "slice");
    assertWrongCall("holds no slices", "compare", imported);
  }

  @Test
  public void aFailedImportLeavesTheEarlierResultWhole() throws IOException {
    Result before = ResultStore.read(out);
    Path broken = Files.writeString(root.resolve("m.csv"), "test,outcome,A.java:1\nt,unsure,1\n");

    assertWrongCall("line 2", "import", "--format", "csv", broken, "--out", out);
    assertThat(ResultStore.read(out)).isEqualTo(before);
  }

  @Test
  public void aWrongCallExitsWithTwoAndItsCause() throws IOException {
    Path file = Files.writeString(root.resolve("notes"), "text");

    assertWrongCall("Usage:");
    assertWrongCall("faultline export", "exprt");
    assertWrongCall("OCHIAI, BARINEL", "rank", out, "--formula", "magic");
    assertWrongCall("--top must be", "rank", out, "--top", 0);
    assertWrongCall("--exponent must be", "rank", out, "--exponent", "NaN");
    assertWrongCall("does not exist", "rank", root.resolve("absent"));
    assertWrongCall("not a Faultline result", "rank", file);
    assertWrongCall("--to", "export", out, "--format", "gzoltar");
    assertWrongCall(
        "cannot write", "export", out, "--format", "jacoco-xml", "--to", file.resolve("x"));
    assertWrongCall(
        "stored result",
        "export",
        out,
        "--format",
        "lcov",
        "--to",
        out.resolve(ResultStore.FILE_NAME));
  }

  @Test
  public void everyCommandHasHelpAndCompletion() {
    String completion = faultline("completion").out();
    String help = faultline("--help").out();
    for (String command : Main.withEveryCommand().getSubcommands().keySet()) {
      assertThat(help).contains("  " + command + " ");
      assertThat(faultline(command, "--help").out()).startsWith("Usage: faultline " + command);
      assertThat(completion).contains("_picocli_faultline_" + command);
    }
    assertThat(completion).contains("\"jacoco-xml\"");
    assertThat(faultline("--version").out()).matches("faultline \\d+\\.\\d+\\.\\d+.*\\R");
  }

  private static void assertWrongCall(String cause, Object... args) {
    Call call = faultline(args);
    assertThat(call.err()).contains(cause).doesNotContain("\tat ");
    assertThat(call.out()).isEmpty();
    assertThat(call.status()).isEqualTo(2);
  }

  private static Row row(String id, Outcome outcome, Status status, int sliced) {
    Slice slice = new Slice(ElementSet.of(sliced), ElementSet.of(sliced), ElementSet.EMPTY);
    return new Row(
        id,
        outcome,
        status,
        "",
        0,
        "",
        ElementSet.of(0, 1),
        Counts.UNKNOWN,
        slice,
        List.of(),
        List.of(),
        Facts.none());
  }
}
