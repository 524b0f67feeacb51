package dev.faultline.sbfl.feature;

/** Whether the line is a deliberate throw, or only makes a value that the exception reports. */
final class ExceptionWording implements Feature {

  @Override
  public String name() {
    return "stack-trace.wording";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean((failure, line) -> failure.chainTo(line).wording() ? 1 : 0);
  }

  @Override
  public String high() {
    return "it only throws the exception, or goes into its message";
  }
}
