package dev.faultline.engine.proof.difference;

import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names the lines of today's code and of the reverted code alike. */
final class LineMap {
  /**
   * A line that both versions have, or else a whole hunk.
   *
   * @param line in today's file
   */
  record Place(String file, int line, @Nullable Hunk hunk) {}

  private final List<Hunk> hunks;
  private final Map<String, List<Hunk>> byFile = new HashMap<>();

  LineMap(Collection<Hunk> reverted) {
    hunks =
        reverted.stream()
            .filter(hunk -> hunk.kind() != Hunk.Kind.MOVED)
            .sorted(Comparator.comparing(hunk -> hunk.added().after()))
            .toList();
  }

  /**
   * Without the numbers of lambdas and anonymous classes, which an edit above them changes. A
   * method that a hunk renamed is named after that hunk.
   *
   * @param start its first line that ran
   */
  String nameOf(Method method, Location start, boolean reverted) {
    int line = place(start, reverted).line();
    String heading = " " + method.name() + "(";
    return byFile.computeIfAbsent(start.packagePath(), this::hunksOf).stream()
        .filter(hunk -> hunk.line() <= line && line <= hunk.line() + hunk.added().count())
        .filter(hunk -> has(hunk.added(), heading) != has(hunk.removed(), heading))
        .map(Hunk::place)
        .findFirst()
        .orElse((method.className() + "#" + method.name()).replaceAll("\\$\\d+", ""));
  }

  private static boolean has(Hunk.Lines lines, String text) {
    return lines.text().stream().anyMatch(line -> line.contains(text));
  }

  /** {@code reverted} says which version the line is of. */
  Place place(Location location, boolean reverted) {
    String file = location.packagePath();
    int line = location.line();
    for (Hunk hunk : byFile.computeIfAbsent(file, this::hunksOf)) {
      int count = (reverted ? hunk.removed() : hunk.added()).count();
      if (line <= hunk.added().after()) {
        break;
      }
      if (line <= hunk.added().after() + count) {
        return new Place(file, hunk.line(), hunk);
      }
      line += hunk.added().count() - count;
    }
    return new Place(file, line, null);
  }

  private List<Hunk> hunksOf(String file) {
    return hunks.stream().filter(hunk -> ("/" + hunk.path()).endsWith("/" + file)).toList();
  }
}
