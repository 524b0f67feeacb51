package dev.faultline.sbfl.feature;

/** Whether the line is known to have left the state that makes an order-dependent test fail. */
final class LeftState implements Feature {
  @Override
  public String name() {
    return "pollution";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    return failures.mean(
        (failure, line) ->
            lines.element(line).location().equals(failure.row().verdict().pollutingLine()) ? 1 : 0);
  }

  @Override
  public String high() {
    return "it left the state after which the test fails";
  }
}
