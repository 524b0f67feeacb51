package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The candidates that a run's changes touch. */
public final class ChangedLines {
  /** A line on which a statement does not end. */
  private static final Pattern UNFINISHED = Pattern.compile("[^@;{}][^;{}]*");

  private static final Pattern NO_CODE = Pattern.compile("$|/[/*]|\\*/?$|}");

  private final Result result;
  private final RankedLines candidates;
  private final Changes changes;
  private final BitSet changed = new BitSet();
  private final BitSet besideDeletion = new BitSet();
  private final Map<Hunk, BitSet> ofHunks = new HashMap<>();

  public ChangedLines(Result result, RankedLines candidates) {
    this(result, candidates, result.changes());
  }

  private ChangedLines(Result result, RankedLines candidates, Changes changes) {
    this.result = result;
    this.candidates = candidates;
    this.changes = changes;
    changes.lines().forEach(this::markStatement);
    if (!changes.deletions().isEmpty()) {
      NavigableMap<Location, Integer> elements = new TreeMap<>();
      result.elements().forEach(element -> elements.put(element.location(), elements.size()));
      changes.deletions().forEach(after -> markNeighbours(after, elements));
    }
  }

  /** The candidates of one hunk; if it has none, those on either side of it. */
  IntPredicate isIn(Hunk hunk) {
    return ofHunks.computeIfAbsent(hunk, this::linesOf)::get;
  }

  private BitSet linesOf(Hunk hunk) {
    Set<Location> lines = new HashSet<>();
    Set<Location> ends = new HashSet<>();
    int last = hunk.added().after() + hunk.added().count();
    result
        .sources()
        .forEach(
            (file, source) -> {
              if (source.workTreePath().equals(hunk.path()) && hunk.kind() != Hunk.Kind.MOVED) {
                IntStream.rangeClosed(hunk.added().after() + 1, last)
                    .forEach(line -> lines.add(new Location(file, line)));
                ends.add(new Location(file, last));
              }
            });
    ChangedLines own = new ChangedLines(result, candidates, new Changes("", lines, ends));
    return own.changed.isEmpty() ? own.besideDeletion : own.changed;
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
