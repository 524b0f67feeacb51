package dev.faultline.slicer.result;

import dev.faultline.slicer.criteria.SlicingCriterion;

/** A criterion and the lines that it depends on, whether or not the test itself ran them. */
public final class CriterionSlice {
  public final SlicingCriterion criterion;

  /** What the pass over the test's own span found; the second set includes the first. */
  public final LineSet slice;

  public final LineSet relevant;

  /** What earlier spans added. Set when the JVM's trace is finished. */
  public LineSet earlierSlice = LineSet.EMPTY;

  public LineSet earlierRelevant = LineSet.EMPTY;

  public CriterionSlice(SlicingCriterion criterion, LineSet slice, LineSet relevant) {
    this.criterion = criterion;
    this.slice = slice;
    this.relevant = relevant;
  }
}
