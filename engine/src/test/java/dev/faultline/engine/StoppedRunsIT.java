package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.Rule;
import org.junit.Test;

/** The test that was running is not to blame, and the log tells what happened. */
public class StoppedRunsIT {
  private static final List<String> ROWS = List.of("Cases#fails FAILED [a]", "Cases#waits SKIPPED");

  @Rule public final Suites suites = new Suites();

  private String signal() {
    return "-Dsignal=" + suites.path("signal");
  }

  private void awaitSignal() throws InterruptedException {
    while (!Files.exists(suites.path("signal"))) {
      Thread.sleep(20);
    }
  }

  @Test(timeout = 300_000)
  public void killed() throws Exception {
    Project project = suites.compile("stopped", Suites.JUNIT4);
    String agent =
        Faultline.prepareAgent(suites.path("agent"), suites.path("traces"), suites.options());
    Process jvm =
        new ProcessBuilder(
                Suites.java(
                    project, List.of(agent, signal()), "org.junit.runner.JUnitCore", "Cases"))
            .start();
    awaitSignal();
    jvm.destroyForcibly().waitFor();

    Result result = Faultline.analyze(suites.path("traces"), project, suites.options());

    assertThat(Suites.rows(result)).isEqualTo(ROWS);
    assertThat(result.problems())
        .anyMatch(warning -> warning.startsWith("Cases#waits counts as skipped"));
  }

  @Test(timeout = 300_000)
  public void interrupted() throws Exception {
    Project project = suites.compile("stopped", Suites.JUNIT4);
    FutureTask<Result> run =
        new FutureTask<>(() -> Faultline.run(project, suites.options().jvmArgs(List.of(signal()))));
    Thread thread = new Thread(run);
    thread.start();
    awaitSignal();
    thread.interrupt();

    assertThatThrownBy(run::get).hasCauseInstanceOf(InterruptedIOException.class);
    assertThat(Suites.rows(ResultStore.read(suites.path("out/interrupted")))).isEqualTo(ROWS);
    assertThat(suites.path("out").resolve(Faultline.LOG)).content().contains("waiting for 2");
  }

  @Test
  public void theTracedRunIsStoredBeforeAnyTestRunsAgain() throws IOException {
    List<Result> stored = new ArrayList<>();
    Options options =
        suites
            .options()
            .tests(List.of("Cases#fails"))
            .verdicts(true)
            .stages(
                progress -> {
                  if (progress.stage() == Progress.Stage.VERDICTS) {
                    stored.add(ResultStore.read(suites.path("out")));
                  }
                });

    Result result = Faultline.run(suites.compile("stopped", Suites.JUNIT4), options);

    assertThat(Suites.rows(stored.get(0))).containsExactly("Cases#fails FAILED [a]");
    assertThat(stored.get(0).warnings()).anyMatch(warning -> warning.startsWith("Stored before"));
    assertThat(result.warnings()).noneMatch(warning -> warning.startsWith("Stored before"));
  }

  @Test
  public void withoutTests() throws IOException {
    Project project =
        suites.started(suites.compile("stopped", Suites.JUNIT4), List.of(), "NoSuchMain");

    assertThatThrownBy(() -> Faultline.run(project, suites.options()))
        .hasMessageContaining("no tests");
    assertThat(suites.path("out").resolve(Faultline.LOG)).content().contains("NoSuchMain");
  }
}
