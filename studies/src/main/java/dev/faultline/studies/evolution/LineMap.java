package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** Where each unchanged line went, across edits, moves and renames. White space does not count. */
final class LineMap {
  private final Map<Location, Location> targets = new HashMap<>();
  private final SortedMap<String, String> renames;

  /** Each side gives the lines of its files, by path. */
  LineMap(SortedMap<String, List<String>> before, SortedMap<String, List<String>> after) {
    renames = Renames.between(before, after);
    before.forEach(
        (file, lines) -> {
          List<String> successor = after.get(successorOf(file));
          if (successor != null) {
            diff(file, lines, successor);
          }
        });
    new MovedLines(before, after, targets).follow(this::successorOf);
  }

  @Nullable Location target(Location old) {
    return targets.get(old);
  }

  /** New paths by old. */
  SortedMap<String, String> renames() {
    return renames;
  }

  private String successorOf(String file) {
    return renames.getOrDefault(file, file);
  }

  private void diff(String file, List<String> before, List<String> after) {
    List<Edit> edits = new ArrayList<>();
    if (!before.equals(after)) {
      edits.addAll(
          new HistogramDiff()
              .diff(
                  RawTextComparator.WS_IGNORE_ALL,
                  new RawText(bytes(before)),
                  new RawText(bytes(after))));
    }
    edits.add(new Edit(before.size(), after.size()));
    int a = 0;
    int b = 0;
    for (Edit edit : edits) {
      while (a < edit.getBeginA()) {
        targets.put(new Location(file, ++a), new Location(successorOf(file), ++b));
      }
      a = edit.getEndA();
      b = edit.getEndB();
    }
  }

  static byte[] bytes(List<String> lines) {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line.strip()).append('\n'));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}
