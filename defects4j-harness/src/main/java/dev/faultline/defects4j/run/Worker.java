package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/** The JVM that runs one bug. Its arguments are the settings, then the bug. */
public final class Worker {
  private Worker() {}

  @SuppressWarnings("FutureReturnValueIgnored")
  public static void main(String[] arguments) throws IOException, InterruptedException {
    // If the harness is killed, this bug must not go on beside the run that resumes it.
    ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(Worker::abandon));
    Settings settings = Settings.of(arguments);
    Bug bug = Bug.named(arguments[Settings.ARGUMENTS]).orElseThrow();
    Attempt attempt;
    try {
      attempt = run(settings, bug);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      e.printStackTrace(System.out);
      String cause = e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString();
      attempt = new Attempt(Ending.ERROR, settings.scope(), 0, cause.split("\\R", 2)[0]);
    }
    settings.directory(bug).save(attempt);
    System.exit(0);
  }

  private static Attempt run(Settings settings, Bug bug) throws IOException, InterruptedException {
    BugDirectory directory = settings.directory(bug);
    Checkout checkout = Checkout.prepare(settings.installation(), bug, settings.checkout(bug));
    Files.copy(
        settings.installation().patch(bug), directory.patch(), StandardCopyOption.REPLACE_EXISTING);
    Directories.delete(directory.result());
    List<String> expected = checkout.list("tests.trigger");
    Files.write(triggersFile(settings, bug), expected);
    Triggers triggers = new Triggers(expected);
    List<String> tests =
        checkout.list(settings.scope().property()).stream()
            .map(name -> name.replace("::", "#"))
            .toList();
    Suite suite = new Suite(checkout, settings);

    long start = System.nanoTime();
    Result result = suite.run(tests, settings.scope() == Scope.FAILED, directory.result());
    double seconds = (System.nanoTime() - start) / 1e9;

    Isolation isolation = new Isolation(suite, triggers, settings.scratch(bug).resolve("alone"));
    result = isolation.amend(result);
    if (!isolation.adopted().isEmpty()) {
      ResultStore.write(result, directory.result());
    }
    String differences = triggers.describe(result);
    String isolated = Triggers.list("as expected when run alone", isolation.adopted());
    return differences.isEmpty()
        ? new Attempt(Ending.OK, settings.scope(), seconds, isolated)
        : new Attempt(Ending.MISMATCH, settings.scope(), seconds, differences);
  }

  static Path triggersFile(Settings settings, Bug bug) {
    return settings.scratch(bug).resolve("triggers.txt");
  }

  /** Judges the result, if there is one, that a worker had stored by the time it was ended. */
  static Optional<Attempt> salvage(Settings settings, Bug bug, double seconds) throws IOException {
    Path result = settings.directory(bug).result();
    // The worker removes an older result before it writes the triggers.
    if (!Files.exists(triggersFile(settings, bug))
        || !Files.exists(result.resolve(ResultStore.FILE_NAME))) {
      return Optional.empty();
    }
    String differences =
        new Triggers(Files.readAllLines(triggersFile(settings, bug)))
            .describe(ResultStore.read(result));
    String note = "ended while tests ran again" + (differences.isEmpty() ? "" : "; " + differences);
    Ending ending = differences.isEmpty() ? Ending.OK : Ending.MISMATCH;
    return Optional.of(new Attempt(ending, settings.scope(), seconds, note));
  }

  private static void abandon() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }
}
