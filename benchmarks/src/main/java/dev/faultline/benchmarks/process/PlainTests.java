package dev.faultline.benchmarks.process;

import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.runner.Event;
import dev.faultline.runner.Framework;
import dev.faultline.runner.Plan;
import dev.faultline.runner.Step;
import dev.faultline.spectra.Outcome;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A subject's tests in a JVM without Faultline's agent, with their outcomes in a journal. */
public final class PlainTests {
  /** A test that ended. */
  public record Ended(String id, Outcome outcome) {}

  private final Subject subject;
  private final Path plan;
  private final Path journal;

  public PlainTests(Subject subject, Path scratch) throws IOException {
    this.subject = subject;
    plan = scratch.resolve("plan.txt");
    journal = scratch.resolve("journal.txt");
    List<String> tests = subject.tests();
    List<String> classes = tests.stream().map(id -> id.split("#", 2)[0]).distinct().toList();
    Framework framework = subject.usesPlatform() ? Framework.PLATFORM : Framework.JUNIT4;
    Step step = new Step(framework, false, classes, List.of());
    new Plan(List.of(step), classes.equals(tests) ? List.of() : tests, List.of(), 0).write(plan);
    Files.deleteIfExists(journal);
  }

  public List<String> command(Path javaHome) {
    List<Path> classPath = new ArrayList<>(subject.classPath());
    classPath.add(runnerClasses());
    List<String> command = java(javaHome, subject.jvmArgs(), classPath);
    command.addAll(List.of("dev.faultline.runner.Main", plan.toString(), journal.toString()));
    return command;
  }

  /**
   * The start of a command line, up to the main class, with the flags of Faultline's tested JVM.
   */
  public static List<String> java(Path javaHome, List<String> jvmArgs, List<Path> classPath) {
    List<String> command = new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
    command.addAll(TestJvm.RUNNER_FLAGS);
    command.addAll(List.of(TestJvm.STACK_FLAG, TestJvm.HUGE_METHODS_FLAG));
    command.addAll(jvmArgs);
    command.addAll(List.of("-cp", Subject.join(classPath)));
    return command;
  }

  /** The tests that have ended, in that order. */
  public List<Ended> ended() throws IOException {
    List<Ended> ended = new ArrayList<>();
    for (Event event : Event.readAll(journal)) {
      switch (event.kind) {
        case PASSED -> ended.add(new Ended(event.subject, Outcome.PASSED));
        case FAILED, DIED -> ended.add(new Ended(event.subject, Outcome.FAILED));
        case SKIPPED -> ended.add(new Ended(event.subject, Outcome.SKIPPED));
        default -> {}
      }
    }
    return ended;
  }

  /** A number that grows whenever a test starts or ends. */
  public long progress() {
    return journal.toFile().length();
  }

  /** The test that has started and not ended. */
  public Optional<String> running() throws IOException {
    return Event.readAll(journal).stream()
        .reduce((earlier, later) -> later)
        .filter(last -> last.kind == Event.Kind.STARTED)
        .map(last -> last.subject);
  }

  private static Path runnerClasses() {
    try {
      return Path.of(Plan.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
