package dev.faultline.slicer.result;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Many tests have equal sets, so each is kept once. Thread-safe. */
public final class LineSets {
  private final Map<LineSet, LineSet> sets = new ConcurrentHashMap<>();

  public LineSet of(int[] ascending) {
    LineSet set = new LineSet(ascending);
    LineSet known = sets.putIfAbsent(set, set);
    return known == null ? set : known;
  }
}
