package dev.faultline.sbfl.feature;

/** One kind of evidence for or against a line. How much it counts is the model's business. */
public interface Feature {
  /** Its key among the weights. An ablation leaves out together those alike up to a dot. */
  String name();

  /** Its value for each of the {@link FailureSet#suspects}. */
  double[] measure(FailureSet failures);

  /** What a high value says of a line, as a clause. */
  String high();

  /** What a value below the suspects' mean says; empty if the usual value is 0. */
  default String low() {
    return "";
  }

  /** The scale for counts and lengths, of which each further one means less: log₂(1 + n). */
  static double damped(double amount) {
    return amount == 0 ? 0 : Math.log(1 + amount) / Math.log(2);
  }
}
