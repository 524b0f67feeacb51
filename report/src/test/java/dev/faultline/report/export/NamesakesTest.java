package dev.faultline.report.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.html.HtmlReport;
import dev.faultline.report.samples.NamesakeRun;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Classes of one name in two modules stay two classes in every output. */
public class NamesakesTest {
  private final Result result = NamesakeRun.result();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void onlyTheClassThatFailedIsSuspect() {
    for (Evidence evidence : Evidence.values()) {
      for (Level level : List.of(Level.METHOD, Level.CLASS)) {
        Ranking ranking = Ranking.of(result, RankingOptions.DEFAULT.with(evidence).with(level));
        assertThat(ranking.suspicious(9))
            .extracting(suspect -> suspect.location().file() + " " + suspect.tally().ep())
            .containsExactly(NamesakeRun.SOUTH + " 0");
      }
    }
  }

  @Test
  public void coverageCountsEachApart() {
    Coverage coverage = Coverage.of(result);
    assertThat(coverage.classes()).containsOnlyKeys("north!/p.View", "south!/p.View");
    assertThat(coverage.total().get(CoverageCriterion.METHOD).total()).isEqualTo(2);
    assertThat(coverage.unchecked())
        .containsExactly(
            new Coverage.Unchecked("north!/p.View#twice(int)", NamesakeRun.NORTH, List.of(1)),
            new Coverage.Unchecked("south!/p.View#twice(int)", NamesakeRun.SOUTH, List.of(3)));
    assertThat(HtmlReport.write(result, folder.getRoot().toPath())).isNotEmptyFile();
  }

  @Test
  public void coverageFormatsHoldBoth() {
    assertThat(Exports.text(ExportFormat.LCOV, result))
        .containsSubsequence("SF:north/p/View.java", "FN:1,", "SF:south/p/View.java", "FN:3,");
    assertThat(Exports.text(ExportFormat.JACOCO_XML, result))
        .containsSubsequence(
            "<group name=\"north\">",
            "<sourcefile name=\"View.java\">",
            "<group name=\"south\">",
            "<sourcefile name=\"View.java\">",
            "type=\"CLASS\" missed=\"0\" covered=\"2\"");
  }
}
