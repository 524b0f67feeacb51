package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Sampler;
import dev.faultline.benchmarks.speed.SliceSizes;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Chooses the mutants of one subject to run, and keeps what they showed. */
public final class Oracle {
  /** Which of the earlier mutants run again. */
  public enum Replay {
    MISSES,
    DETECTED
  }

  /** How far ahead in the order a batch looks for faults that fit. */
  private static final int LOOK_AHEAD = 60;

  private final String name;
  private final Baseline baseline;
  private final MutantRuns runs;
  private final List<Mutant> mutants;
  private final FindingLog findings;
  private final Consumer<String> progress;

  /** Runs the subject once without a fault. */
  public Oracle(
      Subject subject, Workspace workspace, Path javaHome, long seed, Consumer<String> progress)
      throws IOException {
    this.progress = progress;
    name = subject.name();
    findings = new FindingLog(workspace.kept("results").resolve(name + "-seed" + seed + ".jsonl"));
    runs = new MutantRuns(subject, workspace, javaHome);
    baseline = runs.baseline();
    mutants = Sampler.order(subject.classes(), seed);
  }

  /** Goes on until at least this many faults are detected, those of earlier runs included. */
  public void detect(int faults) throws IOException, InterruptedException {
    Map<Mutant, List<String>> waiting = new LinkedHashMap<>();
    Iterator<Mutant> rest = mutants.iterator();
    while (findings.detected() < faults && (rest.hasNext() || !waiting.isEmpty())) {
      while (rest.hasNext() && waiting.size() < Math.min(LOOK_AHEAD, 2L * faults)) {
        Mutant next = rest.next();
        List<String> tests = baseline.testsOf(next.location());
        if (findings.of(next).isEmpty() && !tests.isEmpty()) {
          waiting.put(next, tests);
        }
      }
      Batch batch = new Batch();
      waiting.forEach(batch::offer);
      batch.mutants().forEach(waiting::remove);
      for (Finding finding : runs.together(batch)) {
        save(finding);
      }
    }
  }

  /** As {@link #detect}, with each fault by itself, so that it has a rank. */
  public void rank(int faults) throws IOException, InterruptedException {
    runEach(mutant -> findings.detected() < faults && findings.of(mutant).isEmpty());
  }

  public void replay(Replay which) throws IOException, InterruptedException {
    Predicate<Finding> wanted = which == Replay.MISSES ? Finding::wrong : Finding::detected;
    runEach(mutant -> findings.of(mutant).filter(wanted).isPresent());
  }

  /** Runs one mutant, whose result stays on disk. Only a mutant of the sample counts in it. */
  public Report inspect(String id) throws IOException, InterruptedException {
    Mutant mutant =
        mutants.stream()
            .filter(each -> each.id().equals(id) && runs.covers(each))
            .findFirst()
            .orElseThrow(() -> new InputException("no test of " + name + " runs a mutant " + id));
    Finding finding = runs.alone(mutant);
    if (findings.of(mutant).isPresent()) {
      findings.save(finding);
    }
    if (finding.detected()) {
      progress.accept("The result is in " + runs.out());
    }
    return report(List.of(finding));
  }

  public Report report() {
    return report(List.copyOf(findings.all()));
  }

  private Report report(List<Finding> shown) {
    return new Report(name, SliceSizes.of(baseline.result()), shown);
  }

  private void runEach(Predicate<Mutant> wanted) throws IOException, InterruptedException {
    for (Mutant mutant : mutants) {
      if (wanted.test(mutant) && runs.covers(mutant)) {
        save(runs.alone(mutant));
      }
    }
  }

  private void save(Finding finding) throws IOException {
    findings.save(finding);
    String verdict =
        finding.detected()
            ? "kept in " + finding.kept() + " of " + finding.pairs()
            : "not detected";
    progress.accept(
        "%s [%d] %s: %s".formatted(name, findings.detected(), finding.mutant(), verdict));
  }
}
