package dev.faultline.slicer;

import dev.faultline.slicer.backward.Check;

/** A criterion and the lines that it depends on, whether or not the test itself ran them. */
public final class SlicedCheck {
  public final Check check;

  /** What the pass over the test's own span found; the second set includes the first. */
  public final LineSet slice;

  public final LineSet relevant;

  /** What earlier spans added. Set when the JVM's trace is finished. */
  public LineSet earlierSlice = LineSet.EMPTY;

  public LineSet earlierRelevant = LineSet.EMPTY;

  SlicedCheck(Check check, LineSet slice, LineSet relevant) {
    this.check = check;
    this.slice = slice;
    this.relevant = relevant;
  }
}
