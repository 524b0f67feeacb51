package dev.faultline.benchmarks.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.benchmarks.speed.SliceSizes;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class FindingLogTest {
  private static final Finding.Miss MISS = new Finding.Miss("ATest#a", true, "complete", "boom");
  private static final Finding MISSED =
      new Finding("A:3:return:1.4", 1, 1, 1, 1, List.of(MISS), List.of(), 4.5, 2, 0);
  private static final String SAVED =
      """
      {"mutant":"A:3:return:1.4","inSlice":1,"onlyRelevant":1,"inherited":1,"approximate":1,\
      "misses":[{"test":"ATest#a","hit":true,"status":"complete","failure":"boom"}],\
      "changed":[],"hitRank":4.5,"hybridRank":2.0}""";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aReplayTakesThePlaceOfTheEarlierFinding() throws IOException {
    Path file = folder.getRoot().toPath().resolve("findings.jsonl");
    new FindingLog(file).save(Finding.undetected(MISSED.mutant()));
    new FindingLog(file).save(MISSED);
    assertThat(file).hasContent(SAVED.replace("2.0}", "2.0,\"steps\":0}"));
  }

  @Test
  public void opensAFileThatAnEditorSaved() throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), "\uFEFF" + SAVED + "\r\n\r\n");
    assertThat(new FindingLog(file).all()).containsExactly(MISSED);
  }

  @Test
  public void namesADamagedLine() throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), SAVED + "\n{\"mutant\":\"B\"}\n");
    assertThatThrownBy(() -> new FindingLog(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("line 2");
  }

  @Test
  public void aWrongTargetIsFoundByItsRankAndADeletionStandsApart() {
    Finding.Miss announced = new Finding.Miss("ATest#a", true, "approximate", "boom");
    List<Finding> findings =
        List.of(
            missed("target", MISS, 10),
            missed("target", MISS, 10.5),
            missed("return", MISS, 1),
            missed("return", announced, 50),
            missed("deletion", MISS, 1));
    assertThat(Report.format(List.of(new Report("lib", new SliceSizes(0, 0, 0), findings))))
        .contains("| target | 2 | 2 | 1 | 50.00% |")
        .contains("| return | 2 | 1 | 1 | 50.00% |")
        .contains("| all of these | 4 | 3 | 2 | 50.00% |")
        .contains("| deletion | 1 | 1 | 1 | 100.00% |")
        .contains("| lib | 4 | 1/1/1/2 | 4/4/4/4 | 4.0 |");
  }

  private static Finding missed(String operator, Finding.Miss miss, double rank) {
    return new Finding(
        "A:3:" + operator + ":1.4", 0, 0, 0, 0, List.of(miss), List.of(), 1, rank, 4);
  }

  @Test
  public void theReportCountsPairsAndTellsHowToReplayAMiss() {
    Report report =
        new Report("lib", new SliceSizes(0.5, 0.75, 0), List.of(MISSED, Finding.undetected("B")));
    assertThat(Report.format(List.of(report)))
        .contains("| lib | 1 of 2 | 1 | 4 | 1 | 75.00% | 25.00% | 1 | 4.5 | 2.0 |")
        .contains("bin/faultline-bench oracle lib --mutant A:3:return:1.4")
        .contains("missed by ATest#a (ran the line, complete): boom");
  }
}
