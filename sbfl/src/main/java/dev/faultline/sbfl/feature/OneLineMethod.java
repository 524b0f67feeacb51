package dev.faultline.sbfl.feature;

/** Whether the line is all of its method: accessors and delegates lie on most chains. */
final class OneLineMethod implements Feature {

  @Override
  public String name() {
    return "method-size";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double trust = failures.trustInGuesses();
    return failures.each(line -> lines.isWholeMethod(lines.userOf(line)) ? trust : 0);
  }

  @Override
  public String high() {
    return "it is a method of one line";
  }
}
