package dev.faultline.sbfl.feature;

/** How deeply the line is indented, which shows nesting in any language: special cases lie deep. */
final class Nesting implements Feature {
  private static final int TAB = 4;

  /** Stands in for a missing source: the body of a method. */
  private static final int USUAL_COLUMNS = 8;

  @Override
  public String name() {
    return "nesting";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double trust = failures.trustInGuesses();
    return failures.each(line -> trust * Feature.damped(columns(lines, lines.userOf(line))));
  }

  private static int columns(RankedLines lines, int line) {
    if (!lines.hasText(line) || lines.isDeclaration(line)) {
      return USUAL_COLUMNS;
    }
    String text = lines.text(lines.element(line).location());
    return text.chars().takeWhile(Character::isWhitespace).map(c -> c == '\t' ? TAB : 1).sum();
  }

  @Override
  public String high() {
    return "it is deeply nested";
  }

  @Override
  public String low() {
    return "it is hardly nested";
  }
}
