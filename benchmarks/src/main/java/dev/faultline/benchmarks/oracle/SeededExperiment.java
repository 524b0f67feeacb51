package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.benchmarks.mutation.Sampler;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.defects4j.Attempt;
import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.truth.FaultLabels;
import dev.faultline.spectra.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Stores seeded faults in the layout of a Defects4J experiment, each run as a developer would run
 * it. A fault's number is its place in the sample, so a later run goes on where this one ended.
 */
public final class SeededExperiment {
  private final Subject subject;
  private final SeededCopy copy;
  private final Baseline baseline;
  private final List<Path> sources;
  private final Path out;

  /** Runs the subject once without a fault. */
  public SeededExperiment(
      Subject subject, Workspace workspace, Path javaHome, List<Path> sources, Path out)
      throws IOException {
    this.subject = subject;
    this.sources = sources;
    this.out = out;
    copy = new SeededCopy(subject, workspace, javaHome);
    baseline = new Baseline(copy.sliceWithoutFaults(), subject.tests());
  }

  /** Goes on until so many faults are stored. One that makes a test endless is left out. */
  public void run(long seed, int faults, Consumer<String> progress)
      throws IOException, InterruptedException {
    List<Mutant> mutants = Sampler.order(subject.classes(), seed);
    List<BugDirectory> directories =
        IntStream.rangeClosed(1, mutants.size())
            .mapToObj(id -> BugDirectory.in(out, new Bug(subject.name().replaceAll("\\W", ""), id)))
            .toList();
    int stored = 0;
    int next = 0;
    for (int i = 0; i < mutants.size(); i++) {
      if (directories.get(i).attempt().ending().hasResult()) {
        stored++;
        next = i + 1;
      }
    }
    for (; stored < faults && next < mutants.size(); next++) {
      if (store(mutants.get(next), directories.get(next))) {
        progress.accept("%s [%d] %s".formatted(subject.name(), ++stored, mutants.get(next).id()));
      }
    }
  }

  private boolean store(Mutant mutant, BugDirectory directory)
      throws IOException, InterruptedException {
    List<String> classes = baseline.classesOf(mutant.location());
    if (classes.isEmpty()) {
      return false;
    }
    copy.seed(List.of(mutant));
    Screening plain = copy.screen(classes);
    List<String> red = plain.failed().stream().filter(baseline::passed).toList();
    if (red.isEmpty() || plain.endless().isPresent()) {
      return false;
    }
    directory.reset();
    long start = System.nanoTime();
    copy.diagnose(red, sources, directory.result());
    List<Location> lines = mutant.lines(copy.originalClasses());
    boolean missing = mutant.operator() == Operator.DELETION;
    new FaultLabels(missing ? List.of() : lines, missing ? lines : List.of())
        .write(directory.path(), directory.bug());
    double seconds = (System.nanoTime() - start) / 1e9;
    directory.save(new Attempt(Attempt.Ending.OK, Scope.FAILED, seconds, mutant.id()));
    return true;
  }
}
