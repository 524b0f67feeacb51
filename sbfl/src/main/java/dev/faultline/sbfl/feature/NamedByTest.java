package dev.faultline.sbfl.feature;

/** Whether the failing test is named after the line's class, and after its method. */
final class NamedByTest implements Feature {

  @Override
  public String name() {
    return "test-name";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double trust = failures.trustInGuesses();
    return failures.mean((failure, line) -> trust * failure.name().matches(lines.element(line)));
  }

  @Override
  public String high() {
    return "a failing test is named after its class or method";
  }
}
