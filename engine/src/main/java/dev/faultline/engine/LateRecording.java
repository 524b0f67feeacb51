package dev.faultline.engine;

import dev.faultline.engine.launch.StoredForks;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.recording.Recorder;
import dev.faultline.engine.rerun.Inconclusive;
import dev.faultline.engine.rerun.SameFailure;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.time.Duration;

/** Records one test of a stored result, which somebody has asked about after the run. */
final class LateRecording {
  private static final Duration LIMIT = Duration.ofMinutes(30);

  private LateRecording() {}

  static Result add(String id, Options options) throws IOException {
    Result stored = ResultStore.read(options.out);
    Row row =
        stored.rows().stream()
            .filter(each -> each.id().equals(id) && each.outcome() != Outcome.SKIPPED)
            .findFirst()
            .orElseThrow(
                () -> new InputException(id + " did not run, so there is nothing to record."));
    StoredForks forks =
        StoredForks.read(
                options.out,
                new TestJvm(options.javaHome, options.jvmArgs, options.workdir, options.timeout))
            .orElseThrow(
                () ->
                    cannot(
                        id,
                        "this result does not say how its tests were started. Use 'faultline run'"));
    Tracing tracing =
        options.tracing(
            Project.in(forks.forks().get(0).jvm().directory()), /* deleteTraces= */ true);
    try (ShutdownGuard guard = new ShutdownGuard();
        Workspace workspace = new Workspace();
        Trials trials = new Trials(stored, forks.forks(), tracing, workspace, LIMIT)) {
      guard.cancels(workspace.children());
      Result again = Recorder.record(trials, Trial.reproducing(row), tracing).get(0);
      requireSameCode(id, stored, again);
      Row second =
          trials
              .rowIn(again, row)
              .filter(
                  other ->
                      row.failed() ? SameFailure.of(row, other) : other.outcome() == row.outcome())
              .filter(other -> other.recording().exists())
              .orElseThrow(
                  () ->
                      cannot(id, "it did not end in the same way when it ran again" + hint(forks)));
      Result result = tracing.masks().apply(Recorder.adopt(stored, row, again, second));
      Storage.store(result, options.out);
      return result;
    } catch (Inconclusive e) {
      throw cannot(id, e.reason() + hint(forks));
    }
  }

  private static void requireSameCode(String id, Result stored, Result again) {
    boolean edited =
        again.sources().entrySet().stream()
            .anyMatch(
                source -> {
                  SourceFile before = stored.sources().get(source.getKey());
                  return before != null
                      && source.getKey().matches(".*\\.(java|kt|groovy)")
                      && !before.text().equals(source.getValue().text());
                });
    if (edited
        || again.builds().entrySet().stream()
            .anyMatch(each -> !each.getValue().equals(stored.builds().get(each.getKey())))) {
      throw cannot(id, "the code has changed since this result. Run the tests again");
    }
  }

  private static String hint(StoredForks forks) {
    return forks.missing().isEmpty()
        ? ""
        : ". The run had "
            + String.join(", ", forks.missing())
            + ", which no result stores; --jvm-arg gives a flag again";
  }

  private static InputException cannot(String id, String reason) {
    return new InputException(id + " cannot be recorded: " + reason + ".");
  }
}
