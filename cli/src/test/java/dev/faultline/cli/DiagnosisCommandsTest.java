package dev.faultline.cli;

import static dev.faultline.cli.Call.faultline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.NearMiss;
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

public class DiagnosisCommandsTest {
  private static final Location KEY = new Location("application.properties", 1);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path out;

  @Before
  public void store() {
    out = folder.getRoot().toPath();
    List<Element> elements =
        IntStream.rangeClosed(1, 3)
            .mapToObj(
                line -> new Element(new Location("p/A.java", line), new Method("p.A", "m", "()V")))
            .toList();
    Row real =
        row("p.OneTest#real", Outcome.FAILED, 0)
            .with(Fact.VERDICT, FailureVerdict.of(FailureVerdict.Kind.REAL, ""))
            .with(
                Fact.NEAR_MISSES,
                List.of(new NearMiss(NearMiss.Kind.DECLARATION, KEY, "rate", -1)));
    Row flaky =
        row("p.TwoTest#flaky", Outcome.FAILED, 1)
            .with(Fact.VERDICT, FailureVerdict.of(FailureVerdict.Kind.FLAKY, ""));
    Map<String, SourceFile> sources =
        Map.of(KEY.file(), new SourceFile("conf/" + KEY.file(), "rate=7", "conf/" + KEY.file()));
    ResultStore.write(
        new Result(
            elements,
            List.of(real, flaky, row("p.TwoTest#fine", Outcome.PASSED, 1)),
            ElementSet.EMPTY,
            sources,
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none()),
        out);
  }

  @Test
  public void diagnoseShowsEveryGroup() {
    assertThat(faultline("diagnose", out).out())
        .containsSubsequence(
            "Group 1 of 2: real", "p/A.java:1", "rate=7", "Group 2 of 2: flaky", "p/A.java:2");
    assertThat(faultline("diagnose", out, "--top", 1, "--format", "json").out())
        .startsWith("{\"groups\":[{\"verdict\":\"real\"")
        .doesNotContain("rate=7");
    assertThat(faultline("diagnose", out, "--top", 0).status()).isEqualTo(2);
  }

  @Test
  public void rankSaysWhatItLeavesOutAndTakesTestsByHand() {
    Call usual = faultline("rank", out);
    assertThat(usual.out()).contains("A.java:1").doesNotContain("A.java:2");
    assertThat(usual.err()).contains("leaves out 1 failure");
    assertThat(faultline("rank", out, "--test", "*#real,TwoTest").out())
        .contains("A.java:1", "A.java:2");
    assertThat(
            faultline(
                    "rank",
                    out,
                    "--test",
                    "Two*",
                    "--spectrum",
                    "hit",
                    "--format",
                    "csv",
                    "--top",
                    1)
                .out())
        .contains("p/A.java,2,1,1,0,0");
    assertThat(faultline("rank", out, "--ignore-test", "OneTest,*#fine", "--format", "csv").out())
        .contains("p/A.java,2,1,0,0,0");
  }

  @Test
  public void aGlobThatMatchesNothingIsReported() {
    Call wrong = faultline("rank", out, "--test", "*#fine");
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err()).contains("matches no failing test");
    assertThat(faultline("rank", out, "--ignore-test", "Typo").err()).contains("matches no test");
  }

  @Test
  public void aDeclarationIsRankedExplainedAndExported() {
    assertThat(faultline("rank", out, "--format", "csv").out())
        .contains(",conf/application.properties");
    assertThat(faultline("rank", out, "--format", "csv", "--spectrum", "relevant").out())
        .doesNotContain("application");
    assertThat(faultline("why", out, "application.properties:1").out())
        .contains("runs no instruction", "declaration of rate", "in group 1 of 2");
    assertThat(faultline("why", out, KEY, "--format", "json").out())
        .contains("\"kind\":\"declaration\"", "\"spectrum\":\"hybrid\"");
    assertThat(
            faultline("export", out, "--format", "gzoltar", "--spectrum", "hybrid", "--to", out)
                .status())
        .isZero();
  }

  private static Row row(String id, Outcome outcome, int line) {
    ElementSet lines = ElementSet.of(line);
    return new Row(
        id,
        outcome,
        Status.COMPLETE,
        "",
        0,
        "",
        lines,
        Counts.UNKNOWN,
        new Slice(lines, lines, ElementSet.EMPTY),
        List.of(),
        List.of(),
        Facts.none());
  }
}
