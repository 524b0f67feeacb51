package dev.faultline.report.export;

import java.util.List;

/** A line, a method at its first line, or a branch, and how often a suite reached it. */
record Goal<T>(T what, long hits) {
  static long reached(List<? extends Goal<?>> goals) {
    return goals.stream().filter(goal -> goal.hits() > 0).count();
  }
}
