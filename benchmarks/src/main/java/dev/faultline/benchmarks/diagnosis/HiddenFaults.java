package dev.faultline.benchmarks.diagnosis;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Sampler;
import dev.faultline.benchmarks.oracle.MutantRuns;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Structure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Hides faults in real commits, and ranks each with and without the commit's changes. */
public final class HiddenFaults {
  private static final int CHANGED_LINES = 50;

  /** Otherwise a commit of comments would give its fault away. */
  private static final int CHANGED_STATEMENTS = 10;

  private static final int FAULTS_PER_COMMIT = 3;

  /**
   * One fault's ranks.
   *
   * @param inCommit false for the control, a fault in a line that the commit left alone
   */
  public record Ranks(String commit, boolean inCommit, double without, double with) {}

  private final CommitTree tree;
  private final Workspace workspace;
  private final Path javaHome;
  private final long seed;
  private final Consumer<String> progress;

  public HiddenFaults(
      CommitTree tree, Workspace workspace, Path javaHome, long seed, Consumer<String> progress) {
    this.tree = tree;
    this.workspace = workspace;
    this.javaHome = javaHome;
    this.seed = seed;
    this.progress = progress;
  }

  /**
   * Goes back from a revision until it has this many faults in changed lines, or no commit is left.
   */
  public List<Ranks> measure(String from, int trials) throws IOException, InterruptedException {
    List<Ranks> all = new ArrayList<>();
    for (String commit : tree.commits(from, CHANGED_LINES)) {
      if (all.stream().filter(Ranks::inCommit).count() >= trials) {
        break;
      }
      Optional<Subject> subject = tree.checkOut(commit);
      if (subject.isPresent()) {
        all.addAll(hideIn(commit, subject.get()));
      } else {
        progress.accept(commit + " does not compile, or has no test");
      }
    }
    return all;
  }

  private List<Ranks> hideIn(String commit, Subject subject)
      throws IOException, InterruptedException {
    Result empty =
        new Result(
            List.of(),
            List.of(),
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none());
    Result marked = tree.parent().mark(tree.withSources(empty));
    Set<Location> changed = marked.changes().lines();
    List<Mutant> mutants = Sampler.order(subject.classes(), seed);
    long statements =
        mutants.stream().map(Mutant::location).distinct().filter(changed::contains).count();
    progress.accept(
        "%s changes %d lines, %d of which can take a fault"
            .formatted(commit, changed.size(), statements));
    List<Ranks> found = new ArrayList<>();
    if (changed.size() < CHANGED_LINES || statements < CHANGED_STATEMENTS) {
      return found;
    }
    StoredRuns runs =
        new StoredRuns(
            workspace.kept("since/" + commit), () -> new MutantRuns(subject, workspace, javaHome));
    Set<Location> used = new HashSet<>();
    for (Mutant fault : mutants) {
      Location line = fault.location();
      boolean inCommit = changed.contains(line);
      long done = found.stream().filter(ranks -> ranks.inCommit() == inCommit).count();
      if (done < (inCommit ? FAULTS_PER_COMMIT : 1) && used.add(line)) {
        Optional<Result> result =
            runs.of(List.of(fault)).map(run -> run.withSources(marked.sources()));
        if (result.isPresent()) {
          double without = StoredRuns.rank(new Ranker(result.get()), line);
          double with =
              StoredRuns.rank(new Ranker(result.get().with(Fact.CHANGES, marked.changes())), line);
          found.add(new Ranks(commit, inCommit, without, with));
          progress.accept(
              "  %s (%s): rank %s, with --since %s"
                  .formatted(fault.id(), inCommit ? "changed" : "old", without, with));
        }
      }
    }
    return found;
  }
}
