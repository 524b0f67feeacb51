package dev.faultline.cli;

import static dev.faultline.cli.Call.faultline;
import static org.assertj.core.api.Assertions.assertThat;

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
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class StudyCommandsTest {
  private static final String FILE = "p/A|`<b>@x.java";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path before;
  private Path after;

  @Before
  public void store() {
    before = store("before", "a();\nb();\n", row("p.T#one", ElementSet.of(0, 1), ElementSet.of(0)));
    after =
        store(
            "after",
            "a();\nb();\nc();\nd();\n",
            row("p.T#one", ElementSet.of(0), ElementSet.of(0)),
            row("p.T#two[0]", ElementSet.of(0, 2), ElementSet.EMPTY));
  }

  private static Row row(String id, ElementSet hit, ElementSet lines) {
    return new Row(
        id,
        Outcome.PASSED,
        lines.isEmpty() ? Status.NO_CRITERION : Status.COMPLETE,
        "",
        1_000_000,
        "",
        hit,
        Counts.UNKNOWN,
        new Slice(lines, lines, ElementSet.EMPTY),
        List.of(),
        List.of(),
        Facts.none());
  }

  private Path store(String name, String source, Row... rows) {
    Path out = folder.getRoot().toPath().resolve(name);
    ResultStore.write(
        new Result(
            IntStream.rangeClosed(1, (int) source.lines().count())
                .mapToObj(
                    line -> new Element(new Location(FILE, line), new Method("p.A", "m", "()V")))
                .toList(),
            List.of(rows),
            ElementSet.EMPTY,
            Map.of(FILE, new SourceFile(FILE, source, FILE)),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        out);
    return out;
  }

  @Test
  public void coverageWritesTheAgreedCsv() {
    Call call = faultline("coverage", after, "--format", "csv");
    assertThat(call.out().lines())
        .containsExactly(
            "criterion,covered,total",
            "line,2,4",
            "branch,,",
            "method,1,1",
            "checked,1,4",
            "def-use,,");
    assertThat(call.err()).contains("no data for: branch, def-use");
  }

  @Test
  public void aGateDecidesTheExitStatus() {
    assertThat(faultline("coverage", after, "--fail-under", "50").status()).isZero();
    Call under = faultline("coverage", after, "--fail-under", "line=50,checked=26");
    assertThat(under.status()).isOne();
    assertThat(under.err()).contains("checked coverage of the project is 25.0% (1/4)");
    assertThat(faultline("coverage", after, "--fail-under", "branch=1").status()).isEqualTo(2);
    assertThat(faultline("diff", before, after, "--fail-under", "51").status()).isOne();
  }

  @Test
  public void diffWritesTheAgreedJson() {
    assertThat(faultline("diff", before, after, "--format", "json").out())
        .contains(
            "\"patch\":{\"covered\":1,\"total\":2}",
            "\"existing\":{\"total\":2,\"gained\":0,\"lost\":1}");
  }

  @Test
  public void aFileNameStaysTextInMarkdown() {
    assertThat(faultline("diff", before, after, "--format", "markdown").out().lines())
        .contains("| patch | 50.0% (1/2) |", "| `` p/A\\|`<b>@x.java `` | 4 |");
  }

  @Test
  public void anEmptyPatchIsNeitherAFailureNorAHundredPercent() {
    Call call = faultline("diff", after, after, "--fail-under", "90");
    assertThat(call.status()).isZero();
    assertThat(call.out()).contains("The patch is empty").doesNotContain("100");
    assertThat(call.err()).contains("nothing to count");
  }

  @Test
  public void ordersAndSubsetsAreTestIds() {
    assertThat(faultline("prioritize", after).out().lines())
        .containsExactly("p.T#two[0]", "p.T#one");
    assertThat(
            faultline("prioritize", after, "--spectrum", "slice", "--strategy", "partition-based")
                .out()
                .lines())
        .containsExactly("p.T#one", "p.T#two[0]");
    assertThat(faultline("reduce", after).out().lines()).containsExactly("p.T#two[0]");
    assertThat(faultline("reduce", after, "--format", "surefire").out().lines())
        .containsExactly("p.T#two+two[*]");
  }

  @Test
  public void compareTakesASecondResultOrASecondSpectrum() {
    assertThat(faultline("compare", before, after, "--format", "csv").out().lines())
        .contains("test,p.T#one,1,25.0");
    assertThat(faultline("compare", after, "--other-spectrum", "slice").out())
        .contains("the spectra differ");
  }
}
