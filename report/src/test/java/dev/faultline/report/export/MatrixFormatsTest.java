package dev.faultline.report.export;

import static dev.faultline.report.export.Exports.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.RowUnit;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.importer.Import;
import dev.faultline.spectra.importer.ImportFormat;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class MatrixFormatsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Result cart = CartRun.result();

  @Test
  public void jsonLinesHoldEveryTestWithItsSets() {
    List<String> lines = text(ExportFormat.JSONL, cart).lines().toList();

    assertThat(lines).hasSize(6);
    assertThat(lines.get(1).replace('"', '\''))
        .isEqualTo(
            "{'id':'shop.CartTest#empty','outcome':'passed','status':'complete',"
                + "'hit':{'shop/Cart.java':[18,21],'shop/Tax.java':[7]},"
                + "'slice':{'shop/Cart.java':[21],'shop/Tax.java':[7]},"
                + "'relevant':{'shop/Cart.java':[18,21],'shop/Tax.java':[7]},"
                + "'inherited':{'shop/Tax.java':[4]}}");
    assertThat(lines.get(2))
        .contains("\"status\":\"approximate\",\"reason\":\"trace budget reached\"");
    assertThat(lines.get(5)).contains("\"outcome\":\"skipped\"");
  }

  @Test
  public void gzoltarFilesHaveGzoltarsShapes() throws IOException {
    Path files = write(ExportFormat.GZOLTAR, Evidence.SLICE, cart);

    assertThat(files).endsWith(Path.of("sfl/txt"));
    assertThat(Files.readAllLines(files.resolve("spectra.csv")))
        .startsWith("name", "shop$Cart#add(int,int):10");
    assertThat(Files.readAllLines(files.resolve("matrix.txt")))
        .hasSize(5)
        .startsWith("1 1 1 0 0 0 1 0 0 1 -");
    assertThat(Files.readAllLines(files.resolve("tests.csv")))
        .startsWith(
            "name,outcome,runtime,stacktrace",
            "shop.CartTest#twoOfAKind,FAIL,2500000,java.lang.AssertionError: expected:<24> but was:<12> at shop.CartTest.twoOfAKind(CartTest.java:7)",
            "shop.CartTest#empty,PASS,0,");
    assertThat(Files.readAllLines(files.resolve("barinel.ranking.csv")))
        .startsWith("name;suspiciousness_value", "shop$Cart#add(int,int):10;0.5");
  }

  @Test
  public void exportThenImportGivesTheSameScores() {
    for (Evidence evidence : List.of(Evidence.HIT, Evidence.SLICE, Evidence.RELEVANT)) {
      Result gzoltar =
          new Import(ImportFormat.GZOLTAR, write(ExportFormat.GZOLTAR, evidence, cart)).read();
      assertThat(rankings(gzoltar, Evidence.HIT)).isEqualTo(rankings(cart, evidence));
    }
    for (Evidence evidence : List.of(Evidence.HIT, Evidence.COUNT, Evidence.SLICE)) {
      Result csv = new Import(ImportFormat.CSV, write(ExportFormat.CSV, evidence, cart)).read();
      assertThat(rankings(csv, Evidence.COUNT)).isEqualTo(rankings(cart, evidence));
    }
  }

  @Test
  public void thePartsThatARankingNeedsGiveTheWholeResultsScores() {
    Path out = folder.getRoot().toPath();
    ResultStore.write(cart, out);
    for (Evidence evidence : Evidence.values()) {
      for (RowUnit rows : RowUnit.values()) {
        RankingOptions options = RankingOptions.DEFAULT.with(evidence).with(rows);
        assertThat(Ranking.of(ResultStore.read(out, options.needs()), options).suspects())
            .isEqualTo(Ranking.of(cart, options).suspects());
      }
    }
  }

  @Test
  public void aClassInAnotherClassesFileKeepsItsFile() {
    Element line =
        new Element(new Location("p/Main.java", 9), new Method("p.Helper", "<init>", "()"));
    Result result =
        new Result(
            List.of(line),
            List.of(CartRun.unsliced("T#t", Outcome.FAILED, ElementSet.of(0))),
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none());

    assertThat(
            new Import(ImportFormat.GZOLTAR, write(ExportFormat.GZOLTAR, Evidence.HIT, result))
                .read()
                .elements())
        .containsExactly(line);
  }

  @Test
  public void noCellIsAFormula() throws IOException {
    assertThat(text(ExportFormat.CSV, Exports.hostile()))
        .contains("\r\n\"'=T#t[")
        .doesNotContain("\033");
    assertThat(
            Files.readString(
                write(ExportFormat.GZOLTAR, Evidence.HIT, Exports.hostile()).resolve("tests.csv")))
        .contains("\n'=T#t[", ",'=1+1]", ",'@SUM(A1)")
        .doesNotContain("\033");
  }

  @Test
  public void csvNumbersHaveNoExponent() {
    StringWriter out = new StringWriter();
    Csv.record(out, 1e-4, -2, Double.POSITIVE_INFINITY, "-2", "a,b");
    assertThat(out).hasToString("0.00010,-2,Infinity,'-2,\"a,b\"\r\n");
  }

  @Test
  public void aRefusedExportLeavesTheEarlierFileAlone() throws IOException {
    Path file = Files.writeString(folder.getRoot().toPath().resolve("matrix.csv"), "earlier");

    assertThatThrownBy(() -> write(ExportFormat.CSV, Evidence.HYBRID, cart))
        .isInstanceOf(InputException.class);
    assertThat(file).hasContent("earlier");
  }

  private Path write(ExportFormat format, Evidence evidence, Result result) {
    return Exports.export(format, evidence).write(result, folder.getRoot().toPath());
  }

  private static String rankings(Result result, Evidence evidence) {
    StringWriter csv = new StringWriter();
    for (Formula formula : Formula.values()) {
      RankingExport.csv(
          result, Ranking.of(result, RankingOptions.DEFAULT.with(evidence).with(formula)), 99, csv);
    }
    // An import without --sources knows no paths.
    return csv.toString().replaceAll("src/main/java/.*", "");
  }
}
