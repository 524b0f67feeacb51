package dev.faultline.sbfl.feature;

import java.util.List;

/** Whether the line joins conditions: a case is easily wrong there, or missing. */
final class CompoundCondition implements Feature {
  @Override
  public String name() {
    return "condition";
  }

  @Override
  public double[] measure(FailureSet failures) {
    double trust = failures.trustInGuesses();
    return failures.each(line -> joinsConditions(failures.candidates().tokens(line)) ? trust : 0);
  }

  private static boolean joinsConditions(List<String> tokens) {
    return tokens.stream().anyMatch(token -> token.startsWith("&&") || token.startsWith("||"));
  }

  @Override
  public String high() {
    return "it joins several conditions";
  }
}
