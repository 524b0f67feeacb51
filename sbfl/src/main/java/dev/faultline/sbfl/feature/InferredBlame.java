package dev.faultline.sbfl.feature;

import java.util.List;

/** The line's part of the failure, by the {@link Inference} over the failures' instances. */
final class InferredBlame implements Feature {
  /** So much blame just tells a line from one that has none. */
  private static final double UNIT = 0.03;

  @Override
  public String name() {
    return "inference";
  }

  @Override
  public double[] measure(FailureSet failures) {
    List<Failure> recorded = failures.toInferFrom();
    return failures.each(
        line ->
            Feature.damped(
                recorded.stream().mapToDouble(failure -> failure.blame(line)).average().orElse(0)
                    / UNIT));
  }

  @Override
  public String high() {
    return "it made or decided much of what the failed check saw";
  }

  @Override
  public String low() {
    return "it made little of what the failed check saw";
  }
}
