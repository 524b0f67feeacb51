package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;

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
      attempt = new Attempt(Ending.ERROR, settings.relevantOnly(), 0, cause.split("\\R", 2)[0]);
    }
    settings.directory(bug).save(attempt);
    System.exit(0);
  }

  private static Attempt run(Settings settings, Bug bug) throws IOException, InterruptedException {
    BugDirectory directory = settings.directory(bug);
    Checkout checkout = Checkout.prepare(settings.installation(), bug, settings.checkout(bug));
    Files.copy(
        settings.installation().patch(bug), directory.patch(), StandardCopyOption.REPLACE_EXISTING);
    Triggers triggers = new Triggers(checkout.list("tests.trigger"));
    List<String> classes = checkout.list(settings.relevantOnly() ? "tests.relevant" : "tests.all");
    Suite suite = new Suite(checkout, settings);

    long start = System.nanoTime();
    Result result = suite.run(classes, directory.result());
    double seconds = (System.nanoTime() - start) / 1e9;

    Isolation isolation = new Isolation(suite, triggers, settings.scratch(bug).resolve("alone"));
    result = isolation.amend(result);
    if (!isolation.adopted().isEmpty()) {
      ResultStore.write(result, directory.result());
    }
    String differences = triggers.describe(result);
    String isolated = Triggers.list("as expected when run alone", isolation.adopted());
    return differences.isEmpty()
        ? new Attempt(Ending.OK, settings.relevantOnly(), seconds, isolated)
        : new Attempt(Ending.MISMATCH, settings.relevantOnly(), seconds, differences);
  }

  private static void abandon() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }
}
