package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** A copy of a subject that takes faults, and runs tests with and without Faultline. */
final class SeededCopy {
  /** The runs are too short for the optimizing compiler, and some mutants fill any heap. */
  private static final List<String> FLAGS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m");

  private static final Duration TIMEOUT = Duration.ofSeconds(60);
  private static final Duration TIMEOUT_IF_ENDLESS = Duration.ofSeconds(3);
  private static final long BUDGET_IF_ENDLESS = 500_000;

  private final Subject original;
  private final Subject mutated;
  private final Path javaHome;
  private final Path scratch;
  private List<Mutant> seeded = List.of();

  /** CPU time, so that a busy machine makes no test look endless. */
  private Duration cpuPerTest = Duration.ofMillis(700);

  SeededCopy(Subject subject, Workspace workspace, Path javaHome) throws IOException {
    this.javaHome = javaHome;
    scratch = workspace.fresh("mutant/" + subject.name());
    original = subject.plusJvmArgs(FLAGS);
    mutated = original.withClasses(scratch.resolve("classes"));
    Trees.copy(original.classes(), mutated.classes(), file -> true);
  }

  Path originalClasses() {
    return original.classes();
  }

  /** Where the last run's result lies. */
  Path out() {
    return scratch.resolve("out");
  }

  /** Replaces the faults that the copy holds. */
  void seed(List<Mutant> mutants) throws IOException {
    for (Mutant earlier : seeded) {
      Files.copy(
          fileIn(original, earlier), fileIn(mutated, earlier), StandardCopyOption.REPLACE_EXISTING);
    }
    seeded = List.copyOf(mutants);
    for (List<Mutant> ofClass :
        mutants.stream().collect(Collectors.groupingBy(Mutant::type)).values()) {
      Files.write(fileIn(mutated, ofClass.get(0)), Mutant.classFile(original.classes(), ofClass));
    }
  }

  private static Path fileIn(Subject subject, Mutant mutant) {
    return subject.classes().resolve(mutant.type() + ".class");
  }

  /** Runs tests, given by class or by id, without Faultline. */
  Screening screen(List<String> tests) throws IOException, InterruptedException {
    return Screening.of(mutated.withTests(tests), javaHome, scratch, cpuPerTest);
  }

  /** Runs them without the faults too. */
  Screening control(List<String> tests) throws IOException, InterruptedException {
    return Screening.of(original.withTests(tests), javaHome, scratch, cpuPerTest);
  }

  /** Comes first, since it also shows how long a healthy test can take, as on a framework. */
  Result sliceWithoutFaults() throws IOException {
    Result result = slice(original.tests());
    long slowest = result.rows().stream().mapToLong(Row::nanos).max().orElse(0);
    cpuPerTest = Duration.ofNanos(Math.max(cpuPerTest.toNanos(), 2 * slowest));
    return result;
  }

  Result slice(List<String> tests) throws IOException {
    return Faultline.run(project(List.of()), options(tests, out()));
  }

  /** As {@code faultline run --failed}, for these failing tests. */
  void diagnose(List<String> red, List<Path> sources, Path result) throws IOException {
    Faultline.run(project(sources), options(red, result).failed(true).values(true));
  }

  Result sliceEndless(String test) throws IOException {
    return Faultline.run(
        project(List.of()),
        options(List.of(test), out()).timeout(TIMEOUT_IF_ENDLESS).budget(BUDGET_IF_ENDLESS));
  }

  private Project project(List<Path> sources) {
    return Project.compiled(
        List.of(mutated.classes()), List.of(mutated.testClasses()), mutated.libraries(), sources);
  }

  private Options options(List<String> tests, Path result) {
    return Options.storingIn(result)
        .tests(tests)
        .javaHome(javaHome)
        .jvmArgs(mutated.jvmArgs())
        .workdir(mutated.workdir())
        .jobs(1)
        .timeout(TIMEOUT);
  }
}
