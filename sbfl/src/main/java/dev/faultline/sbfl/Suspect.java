package dev.faultline.sbfl;

import dev.faultline.spectra.Api;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;

/**
 * A line, method or class at its place in a ranking. Suspects with equal scores share their ranks.
 *
 * @param element the line, or the first line of the method or class
 * @param best the first place of its tie, from 1
 * @param worst the last place of its tie
 */
@Api
public record Suspect(Element element, double score, Tally tally, int best, int worst) {
  /** The mean of the best and the worst place: the rank to quote. */
  public double rank() {
    return (best + (double) worst) / 2;
  }

  public Location location() {
    return element.location();
  }

  /** The class or method at that level, or {@code file:line} for a line. */
  public String name(Level level) {
    return switch (level) {
      case LINE -> location().toString();
      case METHOD -> element.method().signature();
      case CLASS -> element.method().className();
    };
  }
}
