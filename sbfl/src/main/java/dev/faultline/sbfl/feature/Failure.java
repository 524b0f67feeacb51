package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;
import dev.faultline.sbfl.inference.Inference;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.store.RecordingFile;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one failing test says about each of the {@link RankedLines}. */
public final class Failure {
  /** Deeper frames say next to nothing, and a stack overflow has a thousand. */
  private static final int MAX_FRAMES = 64;

  private final Row row;
  private final RankedLines candidates;
  private final Slice slice;
  private final ElementSet ran;
  private final ElementSet reached;
  private final ElementSet nearMisses;
  private final ElementSet explaining;
  private final Map<Integer, Double> heldChecks = new HashMap<>();
  private final ChainLengths chains;
  private final Set<String> name;
  private final List<Method> stack;
  private @Nullable Map<Location, Double> blame;

  public Failure(Row row, RankedLines candidates) {
    this.row = row;
    this.candidates = candidates;
    ElementSet declared = nearMisses(miss -> miss.kind() == NearMiss.Kind.DECLARATION);
    nearMisses = nearMisses(miss -> miss.kind() != NearMiss.Kind.DECLARATION);
    slice = withDeclarations(failedChecks(row), declared);
    ran = row.hit().union(declared.union(nearMisses).minus(row.slice().inherited()));
    reached = ran.union(row.slice().inherited());
    explaining = slice.relevant().union(slice.inherited()).union(nearMisses);
    for (Criterion check : row.criteria()) {
      if (check.held()) {
        check.slice().lines().forEach(line -> heldChecks.merge(line, 0.5, Double::sum));
        check.slice().relevant().forEach(line -> heldChecks.merge(line, 0.5, Double::sum));
      }
    }
    chains = new ChainLengths(row, DeliberateThrows.in(row.failure(), candidates), candidates);
    name = Vocabulary.stemsOfTest(row.id());
    stack =
        FailureParts.of(row.failure()).rootCause().frames().stream()
            .flatMap(frame -> frame.line().map(candidates::lineAt).stream())
            .limit(MAX_FRAMES)
            .map(line -> candidates.element(line).method())
            .toList();
  }

  /** The sets of the checks that failed; those of the whole test, if none is known to have. */
  public static Slice failedChecks(Row row) {
    return row.criteria().stream()
        .filter(check -> !check.held())
        .map(Criterion::slice)
        .reduce(Slice::union)
        .orElse(row.slice());
  }

  ElementSet nearMisses(Predicate<NearMiss> wanted) {
    return ElementSet.of(
        row.nearMisses().stream()
            .filter(wanted)
            .flatMap(miss -> Stream.ofNullable(candidates.lineAt(miss.location())))
            .mapToInt(Integer::intValue)
            .toArray());
  }

  /** A declaration is in the slice, unless the line that used it is only relevant or inherited. */
  private Slice withDeclarations(Slice failed, ElementSet declared) {
    ElementSet potential = failed.relevant().union(failed.inherited()).minus(failed.lines());
    ElementSet added = declared.minus(row.slice().inherited());
    int[] sliced =
        Arrays.stream(added.toArray())
            .filter(line -> !potential.contains(candidates.userOf(line)))
            .toArray();
    return failed.union(new Slice(ElementSet.of(sliced), added, ElementSet.EMPTY));
  }

  /** False once trials have shown which change is guilty, or that none is. */
  boolean suspectsChanges() {
    return row.proof().status() == Proof.Status.UNKNOWN;
  }

  public Row row() {
    return row;
  }

  /** Only the checks that failed make a line sliced or relevant. What they inherit is relevant. */
  void addTo(StackedMatrix.Sums sums) {
    ElementSet relevant = slice.relevant().union(slice.inherited());
    sums.add(new Slice(slice.lines(), relevant, row.slice().inherited()), ran);
  }

  /**
   * The lines that the test ran or inherited, its near misses and the declarations that it used.
   */
  public ElementSet reached() {
    return reached;
  }

  /** The lines on which a failed check depends in any way, and its near misses. */
  public ElementSet explaining() {
    return explaining;
  }

  ElementSet nearMisses() {
    return nearMisses;
  }

  boolean isInSlice(int line) {
    return slice.lines().contains(line);
  }

  /** A check to which the line is only relevant counts half. */
  double heldChecks(int line) {
    return heldChecks.getOrDefault(candidates.userOf(line), 0.0);
  }

  ChainLengths.Extent chainTo(int line) {
    return chains.to(line);
  }

  /** For a test with a recording, which the first call opens. */
  double blame(int line) {
    if (blame == null) {
      blame = Inference.blame(RecordingFile.open(row.recording()));
    }
    return blame.getOrDefault(candidates.element(candidates.userOf(line)).location(), 0.0);
  }

  /** The production methods on the root cause's stack, from the top. */
  List<Method> stack() {
    return stack;
  }

  /** The {@link Vocabulary#stems} of the test's name. */
  Set<String> name() {
    return name;
  }
}
