package dev.faultline.sbfl.feature;

/** Whether the line has changed and a failed check depends on it. */
final class RecentlyChanged implements Feature {

  @Override
  public String name() {
    return "changed.line";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.mean(
        (failure, line) ->
            failure.suspectsChanges()
                    && failures.changes().isChanged(line)
                    && failure.explaining().contains(line)
                ? 1
                : 0);
  }

  @Override
  public String high() {
    return "it has changed";
  }
}
