package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.speed.SliceSizes;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Chooses the mutants of one subject to run, and keeps what they showed. */
public final class Oracle {
  /** Which of the earlier mutants run again. */
  public enum Replay {
    MISSES,
    DETECTED
  }

  private final String name;
  private final Experiment experiment;
  private final List<Mutant> mutants;
  private final Findings findings;
  private final Consumer<String> progress;

  /** Runs the subject once without a fault. */
  public Oracle(
      Subject subject, Workspace workspace, Path javaHome, long seed, Consumer<String> progress)
      throws IOException {
    this.progress = progress;
    name = subject.name();
    findings = new Findings(workspace.kept("results").resolve(name + "-seed" + seed + ".jsonl"));
    experiment = new Experiment(subject, workspace, javaHome);
    mutants = Sampler.order(subject.classes(), seed);
  }

  /** Goes on until this many faults are detected, those of earlier runs included. */
  public void detect(int faults) throws IOException, InterruptedException {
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
            .filter(each -> each.id().equals(id) && isCovered(each))
            .findFirst()
            .orElseThrow(() -> new InputException("no test of " + name + " runs a mutant " + id));
    Finding finding = experiment.run(mutant);
    if (findings.of(mutant).isPresent()) {
      findings.save(finding);
    }
    if (finding.detected()) {
      progress.accept("The result is in " + experiment.out());
    }
    return report(List.of(finding));
  }

  public Report report() {
    return report(List.copyOf(findings.all()));
  }

  private Report report(List<Finding> shown) {
    return new Report(name, SliceSizes.of(experiment.baseline().result()), shown);
  }

  private void runEach(Predicate<Mutant> wanted) throws IOException, InterruptedException {
    for (Mutant mutant : mutants) {
      if (wanted.test(mutant) && isCovered(mutant)) {
        Finding finding = experiment.run(mutant);
        findings.save(finding);
        String verdict =
            finding.detected()
                ? "kept in " + finding.kept() + " of " + finding.pairs()
                : "not detected";
        progress.accept(
            "%s [%d] %s: %s".formatted(name, findings.detected(), mutant.id(), verdict));
      }
    }
  }

  private boolean isCovered(Mutant mutant) {
    return !experiment.baseline().testsOf(mutant.location()).isEmpty();
  }
}
