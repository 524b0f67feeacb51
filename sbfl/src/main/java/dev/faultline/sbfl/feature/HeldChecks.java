package dev.faultline.sbfl.feature;

/** How many checks that held in the failing test depend on the line, which has then just worked. */
final class HeldChecks implements Feature {

  @Override
  public String name() {
    return "held-checks";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean((failure, line) -> Feature.damped(failure.heldChecks(line)));
  }

  @Override
  public String high() {
    return "checks that held in a failing test depend on it too";
  }
}
