package dev.faultline.defects4j.score;

import dev.faultline.defects4j.truth.GroundTruth;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * What one bug's result says, whatever the formula.
 *
 * @param truth {@code labels} or {@code patch}
 * @param approximate failing tests whose slice errs on the large side
 * @param faultRan a failing test, a class initializer or a fixture ran a faulty or candidate line
 * @param inSlice such a line is in some failing test's slice
 * @param inRelevant it is in some failing test's relevant or inherited set
 * @param singleFault the fix changes exactly one statement, and adds none elsewhere
 * @param inEveryFailingSlice one such line is in the slices of all failing tests
 */
record BugFacts(
    String truth,
    int elements,
    int tests,
    int failing,
    int approximate,
    OptionalDouble sliceRatio,
    boolean faultRan,
    boolean inSlice,
    boolean inRelevant,
    boolean singleFault,
    boolean inEveryFailingSlice) {
  static BugFacts of(Result result, GroundTruth truth, String source) {
    List<Row> failing = result.rows().stream().filter(Row::failed).toList();
    ElementSet fault = truth.all();
    ElementSet inEvery =
        failing.stream().map(row -> row.slice().lines()).reduce(fault, ElementSet::intersection);
    return new BugFacts(
        source,
        result.elements().size(),
        (int) result.rows().stream().filter(row -> row.outcome() != Outcome.SKIPPED).count(),
        failing.size(),
        (int) failing.stream().filter(row -> row.status() == Status.APPROXIMATE).count(),
        SliceRatio.of(result),
        any(
            failing,
            fault,
            row -> row.hit().union(row.slice().inherited()).union(result.outside())),
        any(failing, fault, row -> row.slice().lines()),
        any(failing, fault, row -> row.slice().relevant().union(row.slice().inherited())),
        truth.faultyStatements() == 1 && truth.candidates().minus(truth.faulty()).isEmpty(),
        !failing.isEmpty() && !inEvery.isEmpty());
  }

  /** The assumptions about the fault under which Soha et al. prove that slices rank better. */
  boolean meetsAssumptions() {
    return singleFault && inEveryFailingSlice;
  }

  private static boolean any(List<Row> rows, ElementSet fault, Function<Row, ElementSet> set) {
    return rows.stream().anyMatch(row -> !set.apply(row).intersection(fault).isEmpty());
  }
}
