package dev.faultline.sbfl.feature;

/** How long the chain of dependences from the failure to the line is. */
final class ChainDistance implements Feature {

  @Override
  public String name() {
    return "distance";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean((failure, line) -> Feature.damped(failure.chainTo(line).length()));
  }

  @Override
  public String high() {
    return "it is far from the failure";
  }

  @Override
  public String low() {
    return "few decisions lie between it and the failure";
  }
}
