package dev.faultline.defects4j.truth;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The elements that count as finding a bug.
 *
 * @param faulty the lines of the statements that the fix changes or removes
 * @param candidates the lines of the statements that stand for missing code
 * @param faultyStatements how many statements {@code faulty} is made of
 */
public record GroundTruth(ElementSet faulty, ElementSet candidates, int faultyStatements) {
  public ElementSet all() {
    return faulty.union(candidates);
  }

  /** From a patch that turns the fixed version into the buggy one. */
  public static GroundTruth ofPatch(String patch, Result result) {
    BuggyVersion program = new BuggyVersion(result);
    List<ElementSet> faulty = new ArrayList<>();
    List<ElementSet> candidates = new ArrayList<>();
    for (Patch.Change change :
        Patch.changes(patch, path -> program.file(path).map(BuggyVersion.File::text).orElse(""))) {
      Optional<BuggyVersion.File> file = program.file(change.path());
      if (file.isEmpty()) {
        continue;
      }
      List<ElementSet> changed =
          change.lines().stream().flatMap(line -> file.get().statementsAt(line).stream()).toList();
      faulty.addAll(changed);
      if (changed.isEmpty()) {
        candidates.addAll(file.get().neighbours(change));
      }
    }
    return of(faulty, candidates);
  }

  public static GroundTruth ofLabels(FaultLabels labels, Result result) {
    BuggyVersion program = new BuggyVersion(result);
    return of(statements(labels.faulty(), program), statements(labels.candidates(), program));
  }

  private static List<ElementSet> statements(List<Location> lines, BuggyVersion program) {
    List<ElementSet> statements = new ArrayList<>();
    for (Location line : lines) {
      program
          .file(line.file())
          .ifPresent(file -> statements.addAll(file.statementsAt(line.line())));
    }
    return statements;
  }

  private static GroundTruth of(List<ElementSet> faulty, List<ElementSet> candidates) {
    return new GroundTruth(
        union(faulty), union(candidates), (int) faulty.stream().distinct().count());
  }

  private static ElementSet union(List<ElementSet> sets) {
    return sets.stream().reduce(ElementSet.EMPTY, ElementSet::union);
  }
}
