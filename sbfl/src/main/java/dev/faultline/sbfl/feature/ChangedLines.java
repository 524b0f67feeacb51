package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The candidates that a run's changes touch. */
public final class ChangedLines {
  /** A line on which a statement does not end. */
  private static final Pattern UNFINISHED = Pattern.compile("[^@;{}][^;{}]*");

  private static final Pattern NO_CODE = Pattern.compile("$|/[/*]|\\*/?$|}");

  private final RankedLines candidates;
  private final Changes changes;
  private final BitSet changed = new BitSet();
  private final BitSet besideDeletion = new BitSet();

  public ChangedLines(Result result, RankedLines candidates) {
    this.candidates = candidates;
    changes = result.changes();
    changes.lines().forEach(this::markStatement);
    if (!changes.deletions().isEmpty()) {
      NavigableMap<Location, Integer> elements = new TreeMap<>();
      result.elements().forEach(element -> elements.put(element.location(), elements.size()));
      changes.deletions().forEach(after -> markNeighbours(after, elements));
    }
  }

  /** A line that continues a statement may hold no instruction, so the statement's line answers. */
  private void markStatement(Location location) {
    Location at = location;
    Integer line = candidates.lineAt(at);
    while (line == null) {
      boolean code = !NO_CODE.matcher(candidates.text(at).strip()).lookingAt();
      at = new Location(at.file(), at.line() - 1);
      if (!code || !UNFINISHED.matcher(candidates.text(at).strip()).matches()) {
        return;
      }
      line = candidates.lineAt(at);
    }
    changed.set(line);
  }

  /** The elements on both sides, unless what was deleted lay between their methods. */
  private void markNeighbours(Location after, NavigableMap<Location, Integer> elements) {
    Location next = new Location(after.file(), after.line() + 1);
    Map.Entry<Location, Integer> before = elements.floorEntry(after);
    Map.Entry<Location, Integer> behind = elements.ceilingEntry(next);
    boolean inside =
        before != null
            && behind != null
            && candidates
                .element(before.getValue())
                .method()
                .equals(candidates.element(behind.getValue()).method());
    if (before != null && (inside || before.getKey().equals(after))) {
      besideDeletion.set(before.getValue());
    }
    if (behind != null && (inside || behind.getKey().equals(next))) {
      besideDeletion.set(behind.getValue());
    }
  }

  public boolean isChanged(int line) {
    return changed.get(line);
  }

  /** For a line of any code. */
  public boolean isChanged(Location location) {
    Integer line = candidates.lineAt(location);
    return line == null ? changes.lines().contains(location) : isChanged(line);
  }

  public boolean isBesideDeletion(int line) {
    return besideDeletion.get(line);
  }
}
