package dev.faultline.engine.vcs;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns hunks into the marks that the ranking reads. */
public final class ChangeMarks {
  private static final Pattern NO_CODE =
      Pattern.compile("\\s*(?:$|/[/*]|\\*(?:[\\s/]|$)|#|import\\s)");

  private ChangeMarks() {}

  /** {@code files} has the package path of each source, by its path in the work tree. */
  static Changes of(String ref, List<Hunk> hunks, Map<String, String> files) {
    Set<Location> lines = new HashSet<>();
    Set<Location> deletions = new HashSet<>();
    for (Hunk hunk : hunks) {
      String file = files.get(hunk.path());
      if (file == null) {
        continue;
      }
      int last = hunk.added().after() + hunk.added().count();
      for (int line = hunk.added().after() + 1; line <= last; line++) {
        lines.add(new Location(file, line));
      }
      // A statement that was commented out is as good as deleted.
      if (code(hunk.removed()).size() > code(hunk.added()).size()) {
        deletions.add(new Location(file, last));
      }
    }
    return new Changes(ref, lines, deletions);
  }

  /** The lines that are neither blank, a comment nor an import. */
  public static List<String> code(Hunk.Lines lines) {
    return lines.text().stream().filter(line -> !NO_CODE.matcher(line).lookingAt()).toList();
  }
}
