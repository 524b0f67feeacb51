package dev.faultline.sbfl.feature;

/** Whether a declaration is an annotation, which a framework turns into a value or a query. */
final class IsAnnotation implements Feature {
  @Override
  public String name() {
    return "declaration.annotation";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    return failures.each(
        line ->
            lines.isDeclaration(line) && lines.element(line).method().name().startsWith("@")
                ? 1
                : 0);
  }

  @Override
  public String high() {
    return "a value in the slice came through this annotation";
  }
}
