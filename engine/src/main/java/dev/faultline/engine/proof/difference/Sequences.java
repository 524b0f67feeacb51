package dev.faultline.engine.proof.difference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Matches two sequences from their starts. A shortest diff would be free to match any round of one
 * loop with any round of the other, where the first rounds belong together.
 */
final class Sequences {
  /** Two positions with equal items. */
  record Match(int left, int right) {}

  private Sequences() {}

  /** Wherever they part, they meet again at the nearest pair of equal items. */
  static <T> List<Match> match(List<T> left, List<T> right) {
    List<Match> matches = new ArrayList<>();
    Map<T, List<Integer>> positions = new HashMap<>();
    Match next = new Match(0, 0);
    while (next.left < left.size() && next.right < right.size()) {
      if (!left.get(next.left).equals(right.get(next.right))) {
        if (positions.isEmpty()) {
          for (int i = 0; i < right.size(); i++) {
            positions.computeIfAbsent(right.get(i), first -> new ArrayList<>()).add(i);
          }
        }
        next = nearest(left, next, positions, new Match(left.size(), right.size()));
      }
      if (next.left < left.size()) {
        matches.add(next);
      }
      next = new Match(next.left + 1, next.right + 1);
    }
    return matches;
  }

  private static <T> Match nearest(
      List<T> left, Match from, Map<T, List<Integer>> positions, Match end) {
    Match best = end;
    for (int i = from.left; i < left.size() && i + from.right < best.left + best.right; i++) {
      List<Integer> equal = positions.getOrDefault(left.get(i), List.of());
      int found = Collections.binarySearch(equal, from.right);
      int index = found < 0 ? -found - 1 : found;
      if (index < equal.size() && i + equal.get(index) < best.left + best.right) {
        best = new Match(i, equal.get(index));
      }
    }
    return best;
  }
}
