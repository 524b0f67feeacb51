package dev.faultline.spectra;

import java.util.Comparator;

/**
 * A source line of any code: production, test or library.
 *
 * @param file the package path, such as {@code shapes/Circle.java}
 */
@Api
public record Location(String file, int line) implements Comparable<Location> {
  private static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file).thenComparingInt(Location::line);

  @Override
  public int compareTo(Location other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
