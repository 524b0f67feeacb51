package dev.faultline.sbfl.feature;

/** Whether the line is in the failed check's slice: a real dependence beats a potential one. */
final class InFailedCheck implements Feature {

  @Override
  public String name() {
    return "failed-check";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean((failure, line) -> failure.isInSlice(line) ? 1 : 0);
  }

  @Override
  public String high() {
    return "a failed check depends on it";
  }
}
