package dev.faultline.sbfl;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one failing test says about each line. Lines are indices of the result's elements. */
final class Failure {
  /** A frame, after any class loader and module: its package, its file and its line. */
  private static final Pattern FRAME =
      Pattern.compile(
          "^[ \\t]+at (?:[^\\s(]*/)?([^\\s(/]*\\.)?[^\\s(./]+\\.[^(./]+\\(([^:()]+):(\\d{1,9})\\)",
          Pattern.MULTILINE);

  private final Slice slice;
  private final Map<Integer, Integer> heldChecks = new HashMap<>();
  private final Map<Integer, Integer> distances = new HashMap<>();
  private final Map<Integer, Integer> frames = new HashMap<>();
  private int farthest;

  Failure(Row row, Map<Location, Integer> lines) {
    slice =
        row.criteria().stream()
            .filter(check -> !check.held())
            .map(Criterion::slice)
            .reduce(Failure::union)
            .orElse(row.slice());
    for (Criterion check : row.criteria()) {
      if (check.held()) {
        check.slice().lines().forEach(line -> heldChecks.merge(line, 1, Integer::sum));
      }
    }
    measureChains(row.chains(), lines);
    Matcher frame = FRAME.matcher(row.failure());
    while (frame.find()) {
      String directory = frame.group(1) == null ? "" : frame.group(1).replace('.', '/');
      Integer line =
          lines.get(new Location(directory + frame.group(2), Integer.parseInt(frame.group(3))));
      if (line != null) {
        frames.putIfAbsent(line, frames.size() + 1);
      }
    }
  }

  /** The sets of the checks that failed; those of the whole test, if none is known to have. */
  Slice slice() {
    return slice;
  }

  int heldChecks(int line) {
    return heldChecks.getOrDefault(line, 0);
  }

  /** From 1. A line on no chain lies just beyond the end of the longest. */
  int distance(int line) {
    return distances.getOrDefault(line, farthest + 1);
  }

  /** 1 for the topmost production frame, 1/2 for the next, and 0 off the stack. */
  double stackHeight(int line) {
    Integer place = frames.get(line);
    return place == null ? 0 : 1.0 / place;
  }

  /** Only production lines lengthen a chain, so a test's helpers do not push its suspects away. */
  private void measureChains(List<Step> steps, Map<Location, Integer> lines) {
    int[] lengths = new int[steps.size()];
    for (int i = 0; i < lengths.length; i++) {
      Step step = steps.get(i);
      Integer line = lines.get(step.location());
      boolean root = step.parent() < 0;
      lengths[i] = root ? 0 : lengths[step.parent()];
      if (line != null) {
        if (root || !steps.get(step.parent()).location().equals(step.location())) {
          lengths[i]++;
        }
        distances.putIfAbsent(line, lengths[i]);
        farthest = Math.max(farthest, lengths[i]);
      }
    }
  }

  private static Slice union(Slice a, Slice b) {
    ElementSet inherited = a.inherited().union(b.inherited());
    return new Slice(a.lines().union(b.lines()), a.relevant().union(b.relevant()), inherited);
  }
}
