package dev.faultline.defects4j.truth;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Defects4J source patch. It is a unified diff that turns the fixed version into the buggy
 * one, so its new side is the code that runs.
 */
final class Patch {
  private static final Pattern HUNK =
      Pattern.compile("@@ -\\d+(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");
  private static final Pattern NO_CODE =
      Pattern.compile("[\\s{}]*((//|/\\*|\\*).*)?", Pattern.DOTALL);

  /**
   * One run of changed lines that touches code.
   *
   * @param position the line of the buggy file at which the run starts
   * @param lines those lines of the buggy file that the fix changes or removes
   */
  record Change(String path, int position, List<Integer> lines) {}

  private final List<Change> changes = new ArrayList<>();
  private final List<Change> braces = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private String path = "";
  private int position = -1;
  private int addedBraces;

  private Patch() {}

  static List<Change> changes(String text) {
    Patch patch = new Patch();
    Iterator<String> rest = text.lines().iterator();
    while (rest.hasNext()) {
      String line = rest.next();
      Matcher hunk = HUNK.matcher(line);
      if (line.startsWith("+++ ")) {
        patch.path = line.substring(4).split("\t", 2)[0].strip();
      } else if (hunk.lookingAt()) {
        patch.readHunk(hunk, rest);
      }
    }
    // Beside code, a brace only closes that code. Alone, it moves statements to another block.
    return patch.changes.isEmpty() ? patch.braces : patch.changes;
  }

  private void readHunk(Matcher header, Iterator<String> rest) {
    int fixed = header.group(1) == null ? 1 : Integer.parseInt(header.group(1));
    int buggy = header.group(3) == null ? 1 : Integer.parseInt(header.group(3));
    // An empty side is numbered by the line before it.
    int number = Integer.parseInt(header.group(2)) + (buggy == 0 ? 1 : 0);
    while ((fixed > 0 || buggy > 0) && rest.hasNext()) {
      String line = rest.next();
      char mark = line.isEmpty() ? ' ' : line.charAt(0);
      if (mark == '\\') {
        continue;
      }
      if (mark == ' ') {
        endRun(number);
      } else if (line.substring(1).strip().equals("}")) {
        addedBraces += mark == '+' ? 1 : -1;
      } else if (!NO_CODE.matcher(line.substring(1)).matches()) {
        position = position < 0 ? number : position;
        if (mark == '+') {
          lines.add(number);
        }
      }
      if (mark != '+') {
        fixed--;
      }
      if (mark != '-') {
        buggy--;
        number++;
      }
    }
    endRun(number);
  }

  private void endRun(int next) {
    if (position >= 0) {
      changes.add(new Change(path, position, List.copyOf(lines)));
    } else if (addedBraces != 0) {
      braces.add(new Change(path, next, List.of()));
    }
    addedBraces = 0;
    position = -1;
    lines.clear();
  }
}
