package dev.faultline.spectra;

/**
 * A line of production code.
 *
 * @param method the method it rolls up into: the outermost one, where several share the line
 */
@Api
public record Element(Location location, Method method) {
  public String file() {
    return location.file();
  }

  public int line() {
    return location.line();
  }

  /**
   * Its method, told apart from namesakes. Where several files have the same package path, the
   * class has the file's folder in front, as in {@code south/src/main/java!/ferry.Fare}.
   */
  public Method distinctMethod() {
    String folder = location.folder();
    return folder.isEmpty()
        ? method
        : new Method(
            Location.inFolder(folder, method.className()), method.name(), method.descriptor());
  }
}
