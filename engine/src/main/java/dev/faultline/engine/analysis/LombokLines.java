package dev.faultline.engine.analysis;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The lines that Lombok gives to the members that it writes: those of its annotations, and of
 * fields without an initializer. Before 1.18.34 nothing in the class file marks these members.
 */
final class LombokLines {
  private static final String ANNOTATIONS = "(?:@[\\w.]++(?:\\([^()]*+\\))?\\s*+)*+";
  private static final String FIELD =
      "(?:(?:private|protected|public|static|final|transient|volatile)\\s++)*+"
          + ANNOTATIONS
          + "(?!(?:return|throw|break|continue|yield|assert|else|do|instanceof)\\b)"
          + "[\\w.]++(?:<[\\w.,?<>\\[\\] ]*>)?(?:\\[])*+\\s++\\w++(?:\\s*+,\\s*+\\w++)*+\\s*+;";
  private static final Pattern NO_CODE =
      Pattern.compile("\\s*+(?=[@\\w])" + ANNOTATIONS + "(?:" + FIELD + ")?\\s*+(?://.*+)?");

  private final List<String> lines;

  LombokLines(String source) {
    lines = source.contains("lombok.") ? source.lines().toList() : List.of();
  }

  boolean holdsNoCode(int line) {
    return line >= 1 && line <= lines.size() && NO_CODE.matcher(lines.get(line - 1)).matches();
  }
}
