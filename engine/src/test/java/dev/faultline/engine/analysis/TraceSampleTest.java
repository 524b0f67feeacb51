package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.faultline.engine.masks.Masks;
import dev.faultline.slicer.library.UserModels;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** The trace of examples/circle in each released format. These files are never made again. */
public class TraceSampleTest {
  private Result result;

  @Test
  public void formatOneOpensWholeWithoutItsClassFiles() throws URISyntaxException {
    assertOpensWhole("/traces/format-1");
  }

  @Test
  public void soDoesFormatTwo() throws URISyntaxException {
    assertOpensWhole("/traces/format-2");
  }

  @Test
  public void soDoesFormatThree() throws URISyntaxException {
    assertOpensWhole("/traces/format-3");
  }

  @Test
  public void formatFourHasValuesToo() throws URISyntaxException {
    assertOpensWhole("/traces/format-4");

    assertThat(result.rows().stream().flatMap(row -> row.chains().stream()))
        .extracting(step -> step.observation().value())
        .contains("" + Math.PI);
  }

  private void assertOpensWhole(String sample) throws URISyntaxException {
    Path traces = Path.of(getClass().getResource(sample).toURI());
    Subject unknown = new Subject(List.of(), List.of(), List.of(), traces);
    AnalysisOptions options =
        new AnalysisOptions(
            1,
            false,
            false,
            false,
            false,
            false,
            UserModels.NONE,
            new RecordedTests(
                all -> all.rows().stream().filter(Row::failed).toList(),
                new Masks(traces, List.of(), true),
                "none",
                false),
            new CodeCache());
    try (TraceAnalysis analysis = TraceAnalysis.start(traces, unknown, options, tests -> {})) {
      result = analysis.finish();
    }
    assertThat(result.rows())
        .extracting(
            Row::id,
            Row::outcome,
            row -> lines(row.hit()),
            row -> lines(row.slice().lines()),
            row -> lines(row.slice().inherited()))
        .containsExactlyInAnyOrder(
            tuple(
                "shapes.CircleTest#testArea",
                Outcome.PASSED,
                "[8, 9, 10, 11, 14]",
                "[9, 14]",
                "[]"),
            tuple(
                "shapes.CircleTest#testFailsPerimeter",
                Outcome.FAILED,
                "[8, 9, 10, 11, 18]",
                "[10, 18]",
                "[]"),
            tuple("shapes.CircleTest#testShared", Outcome.PASSED, "[18]", "[18]", "[10]"));
  }

  private String lines(ElementSet set) {
    return Arrays.stream(set.toArray())
        .mapToObj(index -> result.elements().get(index).line())
        .toList()
        .toString();
  }
}
