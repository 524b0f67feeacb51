package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the blocks that a diff shows as deleted in one place and added in another. A short or
 * commonplace line is not followed: it would hide new code from patch coverage.
 */
final class MovedLines {
  /** Letters and digits that a block of several lines needs, as in Git's --color-moved. */
  private static final int BLOCK_WEIGHT = 20;

  /** Enough within one file, for a block whose first line occurs nowhere else in it. */
  private static final int UNIQUE_WEIGHT = 10;

  private final SortedMap<String, List<String>> before;
  private final SortedMap<String, List<String>> after;
  private final Map<Location, Location> targets;
  private final Set<Location> taken;

  MovedLines(
      SortedMap<String, List<String>> before,
      SortedMap<String, List<String>> after,
      Map<Location, Location> targets) {
    this.before = before;
    this.after = after;
    this.targets = targets;
    taken = new HashSet<>(targets.values());
  }

  /** Adds the moved lines to the targets. */
  void follow(UnaryOperator<String> successorOf) {
    Map<String, List<Location>> added =
        places(after)
            .filter(place -> !taken.contains(place) && weight(text(after, place)) > 0)
            .collect(Collectors.groupingBy(place -> text(after, place)));
    for (Location from : places(before).toList()) {
      Location best = null;
      int longest = 0;
      for (Location to : added.getOrDefault(text(before, from), List.of())) {
        int length = length(from, to);
        if (length > longest) {
          best = to;
          longest = length;
        }
      }
      if (best != null && telling(from, longest, best, successorOf.apply(from.file()))) {
        for (int i = 0; i < longest; i++) {
          targets.put(below(from, i), below(best, i));
          taken.add(below(best, i));
        }
      }
    }
  }

  private int length(Location from, Location to) {
    int most =
        Math.min(lines(before, from).size() - from.line(), lines(after, to).size() - to.line()) + 1;
    int length = 0;
    while (length < most
        && !targets.containsKey(below(from, length))
        && !taken.contains(below(to, length))
        && text(before, below(from, length)).equals(text(after, below(to, length)))) {
      length++;
    }
    return length;
  }

  private boolean telling(Location from, int length, Location to, String successor) {
    int[] weights =
        IntStream.range(0, length)
            .map(i -> weight(text(before, below(from, i))))
            .filter(weight -> weight > 0)
            .toArray();
    int weight = Arrays.stream(weights).sum();
    return (weights.length > 1 && weight >= BLOCK_WEIGHT)
        || (weight >= UNIQUE_WEIGHT
            && to.file().equals(successor)
            && isUnique(before, from)
            && isUnique(after, to));
  }

  private static boolean isUnique(Map<String, List<String>> files, Location place) {
    String text = text(files, place);
    return lines(files, place).stream().filter(line -> line.strip().equals(text)).count() == 1;
  }

  private static Stream<Location> places(Map<String, List<String>> files) {
    return files.entrySet().stream()
        .flatMap(
            file ->
                IntStream.rangeClosed(1, file.getValue().size())
                    .mapToObj(line -> new Location(file.getKey(), line)));
  }

  private static List<String> lines(Map<String, List<String>> files, Location place) {
    return files.getOrDefault(place.file(), List.of());
  }

  private static String text(Map<String, List<String>> files, Location place) {
    return lines(files, place).get(place.line() - 1).strip();
  }

  private static Location below(Location place, int lines) {
    return new Location(place.file(), place.line() + lines);
  }

  private static int weight(String text) {
    return (int) text.codePoints().filter(Character::isLetterOrDigit).count();
  }
}
