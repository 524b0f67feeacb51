package dev.faultline.benchmarks.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workload;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.defects4j.score.Evaluation;
import dev.faultline.defects4j.score.Scoring;
import dev.faultline.sbfl.RowUnit;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class OracleIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void judgesSeededFaultsAndResumes() throws Exception {
    Workspace workspace = Workspace.open(folder.getRoot().toPath());
    List<Path> junit = List.of(jarOf(Test.class), jarOf(org.hamcrest.Matcher.class));
    Subject subject = Workload.compile(workspace, junit).sized(2, 10);
    Path javaHome = Path.of(System.getProperty("java.home"));
    List<String> progress = new ArrayList<>();
    Oracle oracle = new Oracle(subject, workspace, javaHome, 1, progress::add);

    oracle.rank(2);
    List<Finding> detected = oracle.report().findings().stream().filter(Finding::detected).toList();
    assertThat(detected).extracting(Finding::pairs).containsExactly(2, 2);
    assertThat(detected).noneMatch(Finding::lost).allMatch(finding -> finding.hitRank() >= 1);

    progress.clear();
    oracle.detect(2);
    oracle.replay(Oracle.Replay.MISSES);
    assertThat(progress).isEmpty();

    oracle.detect(3);
    assertThat(oracle.report().findings().stream().filter(Finding::detected))
        .hasSize(3)
        .allMatch(finding -> finding.pairs() == 2 && finding.changed().isEmpty());
  }

  @Test
  public void storesSeededFaultsAsAnExperimentThatTheHarnessScores() throws Exception {
    Workspace workspace = Workspace.open(folder.newFolder().toPath());
    List<Path> junit = List.of(jarOf(Test.class), jarOf(org.hamcrest.Matcher.class));
    Subject subject = Workload.compile(workspace, junit).sized(2, 10);
    Path out = folder.newFolder().toPath();
    SeededExperiment experiment =
        new SeededExperiment(
            subject, workspace, Path.of(System.getProperty("java.home")), List.of(), out);
    List<String> progress = new ArrayList<>();

    experiment.run(1, 1, progress::add);
    experiment.run(1, 2, progress::add);
    Evaluation.write(List.of(out), new Scoring(null, Scoring.Ties.MEAN, RowUnit.TEST), out);

    assertThat(progress).hasSize(2).doesNotHaveDuplicates();
    assertThat(Files.readAllLines(out.resolve("ranks.csv")))
        .filteredOn(row -> row.contains(",hybrid,ochiai,"))
        .hasSize(2)
        .allMatch(row -> row.contains(",ok,"));
  }

  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
