package dev.faultline.sbfl.feature;

/** Through how many frames the chain follows the exception: the cause is seldom in its callers. */
final class ExceptionFrames implements Feature {

  @Override
  public String name() {
    return "stack-trace.frames";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean((failure, line) -> Feature.damped(failure.chainTo(line).frames()));
  }

  @Override
  public String high() {
    return "it led to the exception";
  }
}
