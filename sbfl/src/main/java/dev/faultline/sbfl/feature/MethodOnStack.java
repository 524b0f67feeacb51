package dev.faultline.sbfl.feature;

/** How near the top of the root cause's stack trace the line's method is. */
final class MethodOnStack implements Feature {
  @Override
  public String name() {
    return "stack-trace.method";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    return failures.mean(
        (failure, line) -> {
          int depth = failure.stack().indexOf(lines.element(lines.userOf(line)).method());
          return depth < 0 ? 0 : 1 / Math.sqrt(1.0 + depth);
        });
  }

  @Override
  public String high() {
    return "its method was running when the exception was thrown";
  }
}
