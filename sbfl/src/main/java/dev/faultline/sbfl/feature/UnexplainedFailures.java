package dev.faultline.sbfl.feature;

/** How many failures the line cannot explain: one fault for all is the simplest account. */
final class UnexplainedFailures implements Feature {

  @Override
  public String name() {
    return "common-cause";
  }

  @Override
  public double[] measure(FailureSet failures) {
    // Deleted code leaves nothing to depend on, so it is enough to have run beside it.
    double[] explained =
        failures.sum(
            (failure, line) ->
                failure.explaining().contains(line) || failures.changes().isBesideDeletion(line)
                    ? 1
                    : 0);
    return failures.each(
        line -> Feature.damped(failures.size() - failures.valueAt(explained, line)));
  }

  @Override
  public String high() {
    return "it does not explain every failure";
  }

  @Override
  public String low() {
    return "it explains what failed better than most lines";
  }
}
