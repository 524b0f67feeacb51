package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Runs faults, by themselves or in a batch, and judges Faultline's rows. */
public final class MutantRuns {
  /** A fault may fail all its tests, most of them in the same way. */
  private static final int SLICED_PER_FAULT = 4;

  private final SeededCopy copy;
  private final Baseline baseline;
  private final Map<List<String>, Screening> controls = new HashMap<>();

  /** Runs the subject once without a fault. */
  public MutantRuns(Subject subject, Workspace workspace, Path javaHome) throws IOException {
    copy = new SeededCopy(subject, workspace, javaHome);
    baseline = new Baseline(copy.sliceWithoutFaults(), subject.tests());
  }

  Baseline baseline() {
    return baseline;
  }

  /** Where the last run's result lies. */
  Path out() {
    return copy.out();
  }

  /** Whether a test runs the mutant's line. */
  public boolean covers(Mutant mutant) {
    return !baseline.classesOf(mutant.location()).isEmpty();
  }

  /**
   * The suite's rows with all these faults, which lie in different methods. Only the tests that
   * they turn red are traced again. Empty if there is none, or if one never ends.
   */
  public Optional<Result> resultWith(List<Mutant> faults) throws IOException, InterruptedException {
    copy.seed(faults);
    List<String> classes = baseline.classesOf(faults.stream().map(Mutant::location).toList());
    Screening plain = copy.screen(classes);
    List<String> red = plain.failed().stream().filter(baseline::passed).toList();
    if (red.isEmpty() || plain.endless().isPresent()) {
      return Optional.empty();
    }
    boolean alone = red.stream().allMatch(baseline::canRunAlone);
    return Optional.of(baseline.complete(copy.slice(alone ? red : classes)))
        .filter(result -> result.rows().stream().anyMatch(Row::failed));
  }

  /** One fault with every test class that covers it, which gives it a rank. */
  Finding alone(Mutant mutant) throws IOException, InterruptedException {
    copy.seed(List.of(mutant));
    List<String> classes = baseline.classesOf(mutant.location());
    Screening plain = copy.screen(classes);
    Optional<String> endless = plain.endless();
    if (endless.isEmpty() && plain.failed().stream().noneMatch(baseline::passed)) {
      return Finding.undetected(mutant.id());
    }
    // Of an endless mutant, every further test might cost a timeout and a new JVM.
    Result result = endless.isPresent() ? copy.sliceEndless(endless.get()) : copy.slice(classes);
    Finding finding = judge(mutant, plain, result, baseline::passed);
    if (finding.wrong()) {
      // A test may be slow, or fail whenever other classes are left out.
      Screening control = controlOf(classes);
      finding =
          judge(mutant, plain, result, test -> baseline.passed(test) && !control.rejects(test));
    }
    if (endless.isPresent()) {
      return finding;
    }
    Result whole = baseline.complete(result);
    int steps =
        ShortestChains.of(whole).to(mutant.location()).map(chain -> chain.steps().size()).orElse(0);
    return finding.ranked(
        rank(whole, Evidence.HIT, mutant), rank(whole, Evidence.HYBRID, mutant), steps);
  }

  private Screening controlOf(List<String> classes) throws IOException, InterruptedException {
    Screening control = controls.get(classes);
    if (control == null) {
      control = copy.control(classes);
      controls.put(classes, control);
    }
    return control;
  }

  /** A fault runs again by itself if it met another, or if a row has lost it. */
  List<Finding> together(Batch batch) throws IOException, InterruptedException {
    List<Finding> findings = new ArrayList<>();
    Screening plain = screenToTheEnd(batch, findings);
    Map<Mutant, List<String>> red = detecting(batch, plain);
    List<String> sliced = red.values().stream().flatMap(List::stream).toList();
    Result result = sliced.isEmpty() ? baseline.result() : copy.slice(sliced);
    for (Mutant mutant : batch.mutants()) {
      List<String> own = red.getOrDefault(mutant, List.of());
      Finding finding = judge(mutant, plain, result, own::contains);
      boolean met =
          result.rows().stream()
              .anyMatch(row -> own.contains(row.id()) && reachesAnother(row, mutant, batch));
      boolean doubtful =
          mutant.operator() == Operator.DELETION ? !finding.changed().isEmpty() : finding.wrong();
      findings.add(met || doubtful ? alone(mutant) : finding);
    }
    return findings;
  }

  /** Takes the endless faults out of the batch, and judges them. */
  private Screening screenToTheEnd(Batch batch, List<Finding> findings)
      throws IOException, InterruptedException {
    while (!batch.mutants().isEmpty()) {
      copy.seed(batch.mutants());
      Screening plain = copy.screen(batch.tests());
      if (plain.endless().isEmpty()) {
        return plain;
      }
      String test = plain.endless().get();
      Mutant mutant =
          batch.mutants().stream()
              .filter(each -> batch.testsOf(each).contains(test))
              .findFirst()
              .orElse(batch.mutants().get(0));
      batch.remove(mutant);
      copy.seed(List.of(mutant));
      Finding finding = judge(mutant, plain, copy.sliceEndless(test), test::equals);
      findings.add(finding.wrong() ? alone(mutant) : finding);
    }
    return Screening.NONE;
  }

  /** A test that fails without the tests before it detects nothing. */
  private Map<Mutant, List<String>> detecting(Batch batch, Screening plain)
      throws IOException, InterruptedException {
    List<String> failed = batch.tests().stream().filter(plain::rejects).toList();
    Screening control = failed.isEmpty() ? Screening.NONE : copy.control(failed);
    Map<Mutant, List<String>> red = new LinkedHashMap<>();
    for (Mutant mutant : batch.mutants()) {
      red.put(
          mutant,
          batch.testsOf(mutant).stream()
              .filter(test -> plain.rejects(test) && !control.rejects(test))
              .limit(SLICED_PER_FAULT)
              .toList());
    }
    return red;
  }

  private boolean reachesAnother(Row row, Mutant own, Batch batch) {
    return batch.mutants().stream()
        .filter(other -> !other.equals(own))
        .mapToInt(other -> baseline.indexOf(other.location()))
        .anyMatch(line -> row.hit().contains(line) || row.slice().inherited().contains(line));
  }

  private Finding judge(Mutant mutant, Screening plain, Result result, Predicate<String> counts)
      throws IOException {
    baseline.requireSameLines(result);
    List<Integer> lines =
        mutant.lines(copy.originalClasses()).stream()
            .map(baseline::indexOf)
            .filter(index -> index >= 0)
            .toList();
    List<Row> rows = result.rows().stream().filter(row -> counts.test(row.id())).toList();
    return Finding.of(mutant, lines, rows, plain);
  }

  private double rank(Result result, Evidence evidence, Mutant mutant) {
    return Ranking.of(result, RankingOptions.DEFAULT.with(evidence))
        .suspectOf(baseline.indexOf(mutant.location()))
        .rank();
  }
}
