package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Seeds one fault after another in a copy of a subject, and judges Faultline's rows. */
public final class Experiment {
  /** The runs are too short for the optimizing compiler, and some mutants fill any heap. */
  private static final List<String> FLAGS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m");

  private static final Duration TIMEOUT = Duration.ofSeconds(60);
  private static final Duration TIMEOUT_IF_ENDLESS = Duration.ofSeconds(2);
  private static final long BUDGET_IF_ENDLESS = 500_000;

  private final Subject original;
  private final Subject mutated;
  private final Path javaHome;
  private final Path scratch;
  private final Baseline baseline;

  public Experiment(Subject subject, Workspace workspace, Path javaHome) throws IOException {
    this.javaHome = javaHome;
    scratch = workspace.fresh("mutant/" + subject.name());
    original = subject.plusJvmArgs(FLAGS);
    mutated = original.withClasses(scratch.resolve("classes"));
    Trees.copy(original.classes(), mutated.classes(), file -> true);
    baseline = new Baseline(slice(subject.tests(), false), subject.tests());
  }

  Baseline baseline() {
    return baseline;
  }

  /** Where the last run's result lies. */
  Path out() {
    return scratch.resolve("out");
  }

  Finding run(Mutant mutant) throws IOException, InterruptedException {
    Path classFile = mutated.classes().resolve(mutant.type() + ".class");
    byte[] right = Files.readAllBytes(classFile);
    Files.write(classFile, mutant.applyTo(right));
    try {
      List<String> tests = baseline.testsOf(mutant.location());
      Screening plain = Screening.of(mutated.withTests(tests), javaHome, scratch);
      if (plain.endless().isEmpty() && plain.failed().stream().noneMatch(baseline::passed)) {
        return Finding.undetected(mutant.id());
      }
      // Of an endless mutant, every further test might cost a timeout and a new JVM.
      boolean endless = plain.endless().isPresent();
      List<String> red = endless ? List.of(plain.endless().get()) : List.copyOf(plain.failed());
      boolean alone = endless || baseline.canRunAlone(red);
      Result result = slice(alone ? red : tests, endless);
      Finding finding = judge(mutant, plain, result, baseline::passed);
      if (!finding.wrong()) {
        return finding;
      }
      // A test may need the tests before it, be slow, or fail whenever other classes are left out.
      Result whole = alone && !endless ? slice(tests, false) : result;
      Screening control = Screening.of(original.withTests(tests), javaHome, scratch);
      return judge(mutant, plain, whole, test -> baseline.passed(test) && !control.rejects(test));
    } finally {
      Files.write(classFile, right);
    }
  }

  /** Whether a test runs the mutant's line. */
  public boolean covers(Mutant mutant) {
    return !baseline.testsOf(mutant.location()).isEmpty();
  }

  /**
   * The suite's rows with all these faults, which lie in different methods. Only the tests that
   * they turn red are traced again. Empty if there is none, or if one never ends.
   */
  public Optional<Result> resultWith(List<Mutant> faults) throws IOException, InterruptedException {
    Map<Path, byte[]> right = new HashMap<>();
    try {
      Set<String> reached = new HashSet<>();
      for (Mutant fault : faults) {
        Path classFile = mutated.classes().resolve(fault.type() + ".class");
        byte[] before = Files.readAllBytes(classFile);
        right.putIfAbsent(classFile, before);
        Files.write(classFile, fault.applyTo(before));
        reached.addAll(baseline.testsOf(fault.location()));
      }
      List<String> tests = original.tests().stream().filter(reached::contains).toList();
      Screening plain = Screening.of(mutated.withTests(tests), javaHome, scratch);
      List<String> red = plain.failed().stream().filter(baseline::passed).toList();
      if (red.isEmpty() || plain.endless().isPresent()) {
        return Optional.empty();
      }
      return Optional.of(baseline.complete(slice(baseline.canRunAlone(red) ? red : tests, false)))
          .filter(result -> result.rows().stream().anyMatch(Row::failed));
    } finally {
      for (Map.Entry<Path, byte[]> classFile : right.entrySet()) {
        Files.write(classFile.getKey(), classFile.getValue());
      }
    }
  }

  private Finding judge(Mutant mutant, Screening plain, Result result, Predicate<String> passed) {
    Result whole = baseline.complete(result);
    int line = baseline.indexOf(mutant.location());
    int inSlice = 0;
    int onlyRelevant = 0;
    int inherited = 0;
    int approximate = 0;
    List<Finding.Miss> misses = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    for (Row row : result.rows()) {
      if (!passed.test(row.id()) || row.outcome() == Outcome.SKIPPED) {
        continue;
      }
      if (row.failed() != plain.rejects(row.id())) {
        changed.add(row.id());
      } else if (row.failed()) {
        if (row.slice().lines().contains(line)) {
          inSlice++;
        } else if (row.slice().relevant().contains(line)) {
          onlyRelevant++;
        } else if (row.slice().inherited().contains(line)) {
          inherited++;
        } else {
          String failure = row.failure().lines().findFirst().orElse("");
          misses.add(
              new Finding.Miss(row.id(), row.hit().contains(line), row.status().label(), failure));
          continue;
        }
        approximate += row.status() == Status.APPROXIMATE ? 1 : 0;
      }
    }
    boolean ranked = plain.endless().isEmpty();
    return new Finding(
        mutant.id(),
        inSlice,
        onlyRelevant,
        inherited,
        approximate,
        misses,
        changed,
        ranked ? rank(whole, Evidence.HIT, line) : 0,
        ranked ? rank(whole, Evidence.HYBRID, line) : 0);
  }

  private static double rank(Result result, Evidence evidence, int line) {
    return Ranking.of(result, RankingOptions.DEFAULT.with(evidence)).suspectOf(line).rank();
  }

  private Result slice(List<String> tests, boolean endless) throws IOException {
    Project project =
        Project.compiled(
            List.of(mutated.classes()),
            List.of(mutated.testClasses()),
            mutated.libraries(),
            List.of());
    Options options =
        Options.storingIn(out())
            .tests(tests)
            .javaHome(javaHome)
            .jvmArgs(mutated.jvmArgs())
            .workdir(mutated.workdir())
            .jobs(1)
            .timeout(TIMEOUT);
    return Faultline.run(
        project, endless ? options.timeout(TIMEOUT_IF_ENDLESS).budget(BUDGET_IF_ENDLESS) : options);
  }
}
