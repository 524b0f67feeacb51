package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs bugs one after another. Each gets a JVM of its own, so that it can be stopped at the time
 * limit and can crash without harm to the rest.
 */
public final class Experiment {
  private final Settings settings;
  private final Consumer<String> progress;

  public Experiment(Settings settings, Consumer<String> progress) {
    this.settings = settings;
    this.progress = progress;
  }

  /**
   * Enters the bugs in the experiment, so that each has a row in the tables whatever happens next.
   *
   * @return those that still have to run: new ones, errors, and timeouts under a lower limit
   */
  public List<Bug> plan(List<Bug> bugs) throws IOException {
    if (Files.exists(settings.out()) && !Files.isDirectory(settings.out())) {
      throw new InputException("--out " + settings.out() + " is a file, not a directory");
    }
    List<Bug> pending = new ArrayList<>();
    for (Bug bug : bugs) {
      Attempt earlier = settings.directory(bug).attempt();
      if (earlier.ending().hasResult() && earlier.scope() != settings.scope()) {
        throw new InputException(
            "%s holds %s run %s; give another --out"
                .formatted(settings.out(), bug, earlier.scope().options()));
      }
      boolean hopeless =
          earlier.ending() == Ending.TIMEOUT
              && earlier.scope() == settings.scope()
              && earlier.seconds() >= settings.timeLimit().toSeconds();
      if (!earlier.ending().hasResult() && !hopeless) {
        pending.add(bug);
      }
    }
    for (Bug bug : pending) {
      settings.directory(bug).reset();
    }
    if (pending.size() < bugs.size()) {
      progress.accept(
          "%d of %d bugs are done already".formatted(bugs.size() - pending.size(), bugs.size()));
    }
    return pending;
  }

  /** Runs those of the bugs that are not done yet. */
  public void run(List<Bug> bugs) throws IOException, InterruptedException {
    List<Bug> pending = plan(bugs);
    long start = System.nanoTime();
    for (int done = 1; done <= pending.size(); done++) {
      Bug bug = pending.get(done - 1);
      long bugStart = System.nanoTime();
      Attempt attempt = attempt(bug);
      long now = System.nanoTime();
      long minutesLeft =
          TimeUnit.NANOSECONDS.toMinutes((now - start) / done * (pending.size() - done));
      progress.accept(
          String.format(
              Locale.ROOT,
              "[%d/%d] %s %s in %d s%s%s",
              done,
              pending.size(),
              bug,
              attempt.ending().label(),
              TimeUnit.NANOSECONDS.toSeconds(now - bugStart),
              minutesLeft > 0 ? ", about " + minutesLeft + " min left" : "",
              attempt.note().isEmpty() ? "" : " (" + attempt.note() + ")"));
    }
  }

  private Attempt attempt(Bug bug) throws IOException, InterruptedException {
    BugDirectory directory = settings.directory(bug);
    Directories.delete(settings.scratch(bug));
    long start = System.nanoTime();
    Process worker = start(bug);
    boolean finished;
    try {
      finished = worker.waitFor(settings.timeLimit().toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      List<ProcessHandle> children = worker.descendants().toList();
      worker.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    int status = worker.waitFor();
    if (directory.attempt().ending() == Ending.NOT_RUN) {
      Scope scope = settings.scope();
      String crash = "its JVM ended with status " + status + "; see log.txt";
      Attempt lost =
          finished
              ? new Attempt(Ending.ERROR, scope, 0, crash)
              : new Attempt(Ending.TIMEOUT, scope, (double) settings.timeLimit().toSeconds(), "");
      directory.save(Worker.salvage(settings, bug, (System.nanoTime() - start) / 1e9).orElse(lost));
    }
    try {
      Directories.delete(settings.scratch(bug));
    } catch (IOException e) {
      progress.accept("could not remove " + settings.scratch(bug) + ": " + e);
    }
    return directory.attempt();
  }

  private Process start(Bug bug) throws IOException {
    Files.createDirectories(settings.scratch(bug));
    List<String> command =
        settings.command(Worker.class, "-Djava.io.tmpdir=" + settings.scratch(bug));
    command.add(bug.toString());
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(settings.directory(bug).log().toFile());
    // Defects4J and the tests inherit these from the worker.
    Map<String, String> environment = builder.environment();
    environment.put("TZ", "America/Los_Angeles");
    environment.put("JAVA_HOME", settings.javaHome().toString());
    environment.merge(
        "PATH",
        settings.javaHome().resolve("bin").toString(),
        (path, java) -> java + File.pathSeparator + path);
    return builder.start();
  }
}
