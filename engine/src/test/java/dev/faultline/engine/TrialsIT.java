package dev.faultline.engine;

import static dev.faultline.engine.rerun.Answer.Kind.FAILED_ALIKE;
import static dev.faultline.engine.rerun.Answer.Kind.FAILED_OTHERWISE;
import static dev.faultline.engine.rerun.Answer.Kind.NOT_RUN;
import static dev.faultline.engine.rerun.Answer.Kind.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.launch.StoredForks;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;

/** Trials in real JVMs, and the verdicts that come of them. */
public class TrialsIT {
  private static final String FAILING = "Cases#wantsSeven";

  @Rule public final Suites suites = new Suites();

  private List<String> lines(String file) throws IOException {
    return Files.readAllLines(suites.path(file));
  }

  @Test
  public void verdictsHoldForTestsThatLeaveThingsBehind() throws IOException {
    Result result =
        Faultline.run(
            suites.compile("verdicts", Suites.JUNIT4),
            suites.options().workdir(suites.path("")).verdicts(true));

    assertThat(result.rows())
        .filteredOn(Row::failed)
        .map(
            row ->
                (row.id() + " " + row.verdict().kind() + " " + row.facts().get(Fact.NEEDS))
                    .replace("Cases$", ""))
        .containsExactlyInAnyOrder(
            "AColdCache#failsOnce UNKNOWN []",
            "BExit#exits REAL []",
            "CEveryThirdJvm#fails FLAKY []",
            "EVictim#findsTheLocale ORDER_DEPENDENT [DPolluter#passes]",
            "FUntidy#leavesThingsBehind REAL []",
            "GSteady#hasAnotherMessageEachTime REAL []",
            "GSteady#sharesTheJvm REAL []");
    // The first line of each file is the traced run's.
    List<String> rounds = lines("rounds").subList(1, lines("rounds").size());
    assertThat(rounds).hasSize(5).containsOnly(lines("shared").get(1) + " 1 null");
    assertThat(Set.copyOf(lines("orders").subList(1, 6))).hasSizeGreaterThan(1);
    assertThat(lines("target/cucumber.json")).hasSize(1);
    if (Files.exists(Path.of("/proc/self/environ"))) {
      // A process that has ended but was not yet waited for has no command.
      assertThat(lines("sleepers"))
          .isNotEmpty()
          .noneMatch(
              pid ->
                  ProcessHandle.of(Long.parseLong(pid))
                      .flatMap(left -> left.info().command())
                      .isPresent());
    }
  }

  @Test
  public void anApplicationThatIsSlowToStartStartsOnceForEachTest() throws IOException {
    Result result =
        Faultline.run(
            suites.compile("application", Suites.JUNIT4),
            suites.options().workdir(suites.path("")).verdicts(true));

    assertThat(result.rows())
        .map(row -> row.verdict().kind())
        .containsExactly(FailureVerdict.Kind.REAL, FailureVerdict.Kind.REAL);
    // The traced run and the new JVM start it too.
    assertThat(suites.path("starts")).hasSize(4);
  }

  @Test
  public void aLaterCommandTriesOtherCode() throws IOException {
    Project project = suites.compile("trials", Suites.JUNIT4);
    Result result = Faultline.run(project, suites.options());
    StoredForks stored =
        StoredForks.read(suites.path("out"), new TestJvm(null, List.of(), null, null))
            .orElseThrow();
    Path mended = work("mended", "return 7;");
    Path broken = work("broken", "throw new IllegalStateException();");
    Tracing tracing = suites.options().tracing(project, true);
    Trial trial = Trial.of(List.of(FAILING));

    assertThat(stored.missing()).isEmpty();
    try (Workspace run = new Workspace();
        Trials trials = new Trials(result, stored.forks(), tracing, run, Duration.ofMinutes(10))) {
      assertThat(
              List.of(
                  trials.run(trial.onChangedFiles().warm()).get(FAILING),
                  trials.run(trial.withInFront(List.of(mended)).warm()).get(FAILING),
                  trials
                      .run(trial.replacing(Map.of(suites.path("main"), broken)).warm())
                      .get(FAILING),
                  trials.run(trial.withInFront(List.of(mended))).get(FAILING)))
          .map(answer -> List.of(answer.kind(), answer.warm()))
          .containsExactly(
              List.of(FAILED_ALIKE, false),
              List.of(PASSED, true),
              List.of(FAILED_OTHERWISE, true),
              List.of(PASSED, false));
      assertThat(
              trials.run(Trial.of(List.of("Cases", "Cases#ignored", "Cases#gone")).warm()).values())
          .map(Answer::kind)
          .containsExactlyInAnyOrder(FAILED_ALIKE, PASSED, NOT_RUN, NOT_RUN);

      Row row = Suites.row(result, FAILING);
      Result traced = trials.trace(Trial.reproducing(row), tracing).get(0);
      assertThat(traced.rows()).hasSize(1);
      assertThat(trials.rowIn(traced, row).orElseThrow().slice()).isEqualTo(row.slice());
    }
  }

  /** Compiles another version of the production class. */
  private Path work(String name, String body) throws IOException {
    Path sources = Files.createDirectory(suites.path(name + "-sources"));
    Files.writeString(
        sources.resolve("Work.java"),
        "package app; public class Work { public static int b() { " + body + " } }");
    Suites.javac(sources, suites.path(name), List.of(), "-g");
    return suites.path(name);
  }
}
