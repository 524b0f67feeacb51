package dev.faultline.sbfl.feature;

/** Whether the line is a constant, an annotation or a key, which has its user's other evidence. */
final class OnlyDeclares implements Feature {

  @Override
  public String name() {
    return "declaration";
  }

  @Override
  public double[] measure(FailureSet failures) {
    return failures.each(line -> failures.candidates().isDeclaration(line) ? 1 : 0);
  }

  @Override
  public String high() {
    return "it only declares something that the slice uses";
  }
}
