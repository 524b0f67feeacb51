package dev.faultline.defects4j.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.score.Evaluation;
import dev.faultline.defects4j.score.Scoring;
import dev.faultline.sbfl.RowUnit;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Drives the stand-in for Defects4J. */
public class ExperimentIT {
  private static final Bug RUNS = new Bug("Toy", 1);
  private static final Bug BROKEN = new Bug("Toy", 3);
  private static final Bug HANGS = new Bug("Toy", 4);
  private static final Duration AMPLE = Duration.ofMinutes(5);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final List<String> progress = new ArrayList<>();
  private Installation installation;
  private Path out;

  @Before
  public void install() throws IOException {
    installation = StandIn.install(folder.newFolder("defects 4j").toPath());
    out = folder.getRoot().toPath().resolve("it's $out");
  }

  @Test
  public void runsRanksAndResumes() throws Exception {
    StandIn.compile(installation);
    Settings settings = settings(null, AMPLE, Scope.ALL);
    new Experiment(settings, progress::add).run(List.of(BROKEN, RUNS));

    assertThat(settings.directory(BROKEN).attempt())
        .isEqualTo(
            new Attempt(
                Ending.ERROR, Scope.ALL, 0, "defects4j compile failed: Cannot compile sources!"));
    Attempt attempt = settings.directory(RUNS).attempt();
    assertThat(attempt.note()).isEqualTo("as expected when run alone: toy.ParcelTest#testFirst");
    assertThat(attempt.ending()).isEqualTo(Ending.OK);
    List<Row> rows = ResultStore.read(settings.directory(RUNS).result()).rows();
    assertThat(rows).hasSize(4);
    assertThat(rows.stream().filter(Row::failed).map(Row::id))
        .containsExactly("toy.ParcelTest#testPrice");
    assertThat(settings.scratch(RUNS)).doesNotExist();

    // A worker that is ended at the time limit leaves its triggers, and perhaps its result.
    assertThat(Worker.salvage(settings, RUNS, 9)).isEmpty();
    Files.createDirectories(settings.scratch(RUNS));
    Files.writeString(Worker.triggersFile(settings, RUNS), "toy.ParcelTest::testPrice");
    assertThat(Worker.salvage(settings, RUNS, 9))
        .contains(new Attempt(Ending.OK, Scope.ALL, 9, "ended while tests ran again"));

    Evaluation.write(List.of(out), new Scoring(null, Scoring.Ties.MEAN, RowUnit.TEST), out);
    assertThat(Files.readAllLines(out.resolve("ranks.csv")))
        .contains("Toy,1,slice,ochiai,1.0,1,1,ok,1.00", "Toy,3,slice,ochiai,,,,error,")
        .anyMatch(line -> line.startsWith("Toy,1,hit,ochiai,") && !line.contains(",1.0,"));

    assertThat(new Experiment(settings, progress::add).plan(List.of(RUNS, BROKEN, HANGS)))
        .containsExactly(BROKEN, HANGS);
    assertThatThrownBy(
            () ->
                new Experiment(settings(null, AMPLE, Scope.RELEVANT), progress::add)
                    .plan(List.of(RUNS)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("run without --relevant-tests");
  }

  @Test
  public void withFailedOnlyTheTriggersClassesRun() throws Exception {
    StandIn.compile(installation);
    Settings settings = settings(null, AMPLE, Scope.FAILED);
    new Experiment(settings, progress::add).run(List.of(RUNS));

    Result result = ResultStore.read(settings.directory(RUNS).result());
    assertThat(settings.directory(RUNS).attempt().ending()).isEqualTo(Ending.OK);
    assertThat(result.isPartial()).isTrue();
    assertThat(result.rows())
        .hasSizeGreaterThan(1)
        .allMatch(row -> row.id().startsWith("toy.ParcelTest#"));
    assertThat(
            Evaluation.write(List.of(out), new Scoring(null, Scoring.Ties.MEAN, RowUnit.TEST), out))
        .contains("run with the failing classes only");
  }

  @Test
  public void aProjectInThePackageOfATestToolIsTracedToo() throws Exception {
    for (String file : List.of("src/toy/Parcel", "test/toy/ParcelTest", "test/toy/ExcludedTest")) {
      Path source = installation.home().resolve("toy/" + file + ".java");
      Files.writeString(source, Files.readString(source).replace("package toy;", "package spock;"));
    }
    StandIn.compile(installation);
    Settings settings = settings(null, AMPLE, Scope.ALL);
    Checkout checkout =
        Checkout.prepare(installation, RUNS, folder.getRoot().toPath().resolve("w"));

    List<Row> rows =
        new Suite(checkout, settings).run(List.of("spock.ParcelTest"), false, out).rows();

    assertThat(rows).anyMatch(row -> row.failed() && !row.slice().lines().isEmpty());
  }

  @Test
  public void theTimeLimitEndsABugAndItsProcesses() throws Exception {
    Settings settings = settings(null, Duration.ofSeconds(3), Scope.ALL);
    new Experiment(settings, progress::add).run(List.of(HANGS));

    assertThat(settings.directory(HANGS).attempt().ending()).isEqualTo(Ending.TIMEOUT);
    Path hanging = installation.home().resolve("hanging");
    if (Files.exists(hanging)) {
      Optional<ProcessHandle> process =
          ProcessHandle.of(Long.parseLong(Files.readString(hanging).strip()));
      // A process that nobody has reaped yet no longer has a command.
      assertThat(process.flatMap(handle -> handle.info().command())).isEmpty();
    }
    assertThat(new Experiment(settings, progress::add).plan(List.of(HANGS))).isEmpty();
    assertThat(new Experiment(settings(null, AMPLE, Scope.ALL), progress::add).plan(List.of(HANGS)))
        .containsExactly(HANGS);
  }

  @Test
  public void aCompiledCheckoutIsReusedAndAForeignDirectoryIsLeftAlone() throws Exception {
    Files.createDirectories(installation.home().resolve("toy/build"));
    Path work = folder.newFolder().toPath();
    for (int i = 0; i < 2; i++) {
      assertThat(Checkout.prepare(installation, RUNS, work.resolve("Toy-1")).list("tests.all"))
          .containsExactly("toy.ParcelTest");
    }
    assertThat(Files.readAllLines(installation.home().resolve("calls"))).hasSize(3);

    Path own = Files.createDirectories(work.resolve("Toy-3/notes"));
    assertThatThrownBy(() -> Checkout.prepare(installation, BROKEN, own.getParent()))
        .hasMessageContaining("was not made by Faultline");
    assertThat(own).exists();
  }

  @Test
  public void aSlurmTaskRunsItsOwnBug() throws Exception {
    Settings settings = settings(folder.newFolder().toPath(), AMPLE, Scope.ALL);
    Path script = folder.newFile().toPath();
    Files.writeString(script, Slurm.script(settings, List.of(HANGS, BROKEN)));
    ProcessBuilder task = new ProcessBuilder("sh", script.toString()).redirectErrorStream(true);
    task.environment().put("SLURM_ARRAY_TASK_ID", "2");
    Process process = task.redirectOutput(folder.newFile()).start();

    assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
    assertThat(settings.directory(BROKEN).attempt().note()).contains("Cannot compile");
    assertThat(settings.directory(HANGS).path()).doesNotExist();
  }

  private Settings settings(Path work, Duration limit, Scope scope) {
    Path java = Path.of(System.getProperty("java.home"));
    return new Settings(installation, java, out, work, limit, scope);
  }
}
