package dev.faultline.engine.proof;

import dev.faultline.spectra.Hunk;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Guesses about a few lines of code, which cannot be parsed by themselves. They only choose what to
 * try: the compiler and the tests decide.
 */
final class HunkText {
  private static final Pattern NO_CODE =
      Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'|//.*|/\\*.*|^\\s*\\*.*");
  private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?:\\b(?:class|interface|enum|record|fun|val)\\s+|^\\s*import\\s[\\w\\s.]*\\.)(NAME)"
                  .replace("NAME", NAME.pattern())
              + "|(?:[\\w>\\]]|\\.\\.\\.)(?<!\\b(?:return|new|throw|else|case|instanceof|->))\\s+(NAME)(?=\\s*(?:[(=;,):]|$))"
                  .replace("NAME", NAME.pattern())
              + "|^\\s*([A-Z][\\w$]*)\\s*(?:[,(;]|$)");

  private HunkText() {}

  private static String code(String line) {
    return NO_CODE.matcher(line).replaceAll(" ");
  }

  static List<String> names(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).toList();
  }

  static Set<String> names(Hunk.Lines lines) {
    return lines.text().stream()
        .flatMap(line -> names(code(line)).stream())
        .collect(Collectors.toSet());
  }

  /** The names of the types, members, variables and imports that the lines seem to declare. */
  static Set<String> declared(Hunk.Lines lines) {
    return lines.text().stream()
        .flatMap(line -> DECLARATION.matcher(code(line)).results())
        .map(at -> at.group(1) != null ? at.group(1) : at.group(at.group(2) != null ? 2 : 3))
        .collect(Collectors.toSet());
  }

  /** How many more braces and parentheses are open after the hunk than before it was made. */
  static int imbalance(Hunk hunk) {
    return depth(hunk.added()) - depth(hunk.removed());
  }

  private static int depth(Hunk.Lines lines) {
    return lines.text().stream()
        .flatMapToInt(line -> code(line).chars())
        .map(c -> c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0)
        .sum();
  }

  /** Whether the hunk only replaces names, each of which another hunk replaces too. */
  static boolean followsRename(Hunk hunk, List<Hunk> all) {
    String added = String.join(" ", hunk.added().text());
    String removed = String.join(" ", hunk.removed().text());
    if (!shape(added).equals(shape(removed))) {
      return false;
    }
    List<String> now = names(added);
    List<String> then = names(removed);
    for (int i = 0; i < now.size(); i++) {
      String name = now.get(i);
      String old = then.get(i);
      if (!name.equals(old)
          && all.stream()
              .noneMatch(
                  other ->
                      declared(other.added()).contains(name)
                          && declared(other.removed()).contains(old)
                          && !declared(other.added()).contains(old))) {
        return false;
      }
    }
    return true;
  }

  private static String shape(String text) {
    return NAME.matcher(text).replaceAll("x").replaceAll("\\s", "");
  }
}
