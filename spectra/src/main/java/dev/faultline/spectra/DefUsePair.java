package dev.faultline.spectra;

/**
 * A write of an object's state and a read that can see it.
 *
 * @param className the class whose state it is
 * @param variable a field, the cells of an array in a field ({@code items[]}), or a field of an
 *     object in a field ({@code axis.range})
 * @param methodScope whether one call of one method can run both ends; otherwise it takes two calls
 */
@Api
public record DefUsePair(
    String className, String variable, End definition, End use, boolean methodScope) {
  /**
   * A write or a read.
   *
   * @param element the line of the class that does it, itself or through a call on a field
   * @param entry the method that a test calls to get there
   */
  public record End(Element element, Method entry) {}

  /** Whether the state lies behind a reference that the object holds, and not in its own field. */
  public boolean byReference() {
    return variable.contains(".") || variable.endsWith("[]");
  }
}
