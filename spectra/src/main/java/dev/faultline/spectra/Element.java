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
}
