package dev.faultline.sbfl.feature;

/** How many tokens the line has: more code, more room for a fault. */
final class LineSize implements Feature {
  /** Stands in for a missing source, and for a declaration, whose modifiers are no code. */
  private static final int USUAL_TOKENS = 6;

  @Override
  public String name() {
    return "line-size";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double trust = failures.trustInGuesses();
    return failures.each(
        line -> {
          boolean known = lines.hasText(line) && !lines.isDeclaration(line);
          return trust * Feature.damped(known ? lines.code(line).size() : USUAL_TOKENS);
        });
  }

  @Override
  public String high() {
    return "it holds much code";
  }

  @Override
  public String low() {
    return "it holds little code";
  }
}
