package dev.faultline.defects4j.truth;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Defects4J source patch. It is a unified diff that turns the fixed version into the buggy
 * one, so its new side is the code that runs.
 */
final class Patch {
  private static final Pattern NO_CODE =
      Pattern.compile("[\\s{}]*((//|/\\*|\\*).*)?", Pattern.DOTALL);
  private static final Pattern ELSE = Pattern.compile("\\s*(\\}\\s*)?else\\b");

  /** What the code of a change starts with. */
  enum Start {
    STATEMENT,
    /** An {@code else} that follows a finished branch. */
    ELSE,
    /** An {@code else} with the brace that closes the branch before it. */
    BRACE_AND_ELSE
  }

  /**
   * One run of changed lines that touches code.
   *
   * @param position the line of the buggy file at which the run starts
   * @param lines those lines of the buggy file that the fix changes or removes
   */
  record Change(String path, int position, Start start, List<Integer> lines) {}

  private final List<Change> changes = new ArrayList<>();
  private final List<Change> braces = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private String path = "";
  private int position = -1;
  private Start start = Start.STATEMENT;
  private int addedBraces;

  private Patch() {}

  /** {@code sources} gives the buggy text of a path, or an empty text. */
  static List<Change> changes(String text, UnaryOperator<String> sources) {
    Patch patch = new Patch();
    Iterator<String> rest = text.lines().iterator();
    while (rest.hasNext()) {
      String line = rest.next();
      if (line.startsWith("+++ ")) {
        patch.path = line.substring(4).split("\t", 2)[0].strip();
      }
      Hunk.read(line, rest)
          .ifPresent(hunk -> patch.add(hunk, hunk.startIn(sources.apply(patch.path))));
    }
    // Beside code, a brace only closes that code. Alone, it moves statements to another block.
    return patch.changes.isEmpty() ? patch.braces : patch.changes;
  }

  private void add(Hunk hunk, int firstLine) {
    int number = firstLine;
    for (String line : hunk.lines()) {
      char mark = line.charAt(0);
      String code = line.substring(1);
      if (mark == ' ') {
        endRun(number);
      } else if (code.strip().equals("}")) {
        addedBraces += mark == '+' ? 1 : -1;
      } else if (!NO_CODE.matcher(code).matches()) {
        if (position < 0) {
          position = number;
          start = startOf(code);
        }
        if (mark == '+') {
          lines.add(number);
        }
      }
      if (mark != '-') {
        number++;
      }
    }
    endRun(number);
  }

  private Start startOf(String code) {
    Matcher branch = ELSE.matcher(code);
    if (!branch.lookingAt()) {
      return Start.STATEMENT;
    }
    return branch.group(1) != null || addedBraces < 0 ? Start.BRACE_AND_ELSE : Start.ELSE;
  }

  private void endRun(int next) {
    if (position >= 0) {
      changes.add(new Change(path, position, start, List.copyOf(lines)));
    } else if (addedBraces != 0) {
      braces.add(new Change(path, next, Start.STATEMENT, List.of()));
    }
    addedBraces = 0;
    position = -1;
    lines.clear();
  }
}
