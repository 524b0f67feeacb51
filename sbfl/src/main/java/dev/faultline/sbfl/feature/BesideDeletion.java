package dev.faultline.sbfl.feature;

/** Whether code beside the line was deleted, and the line did not change itself. */
final class BesideDeletion implements Feature {

  @Override
  public String name() {
    return "changed.deletion";
  }

  @Override
  public double[] measure(FailureSet failures) {
    ChangedLines changes = failures.changes();
    boolean open = failures.all().stream().anyMatch(Failure::suspectsChanges);
    return failures.each(
        line -> open && changes.isBesideDeletion(line) && !changes.isChanged(line) ? 1 : 0);
  }

  @Override
  public String high() {
    return "code beside it was deleted";
  }
}
