package dev.faultline.sbfl;

import dev.faultline.spectra.Api;
import java.util.Locale;

/**
 * Turns a tally into a suspiciousness. With {@code ef = 0} every formula scores 0; otherwise a zero
 * denominator scores infinity.
 *
 * <p>Each formula is arranged as one division of whole numbers. Tallies whose scores are equal on
 * paper then get the same {@code double}, and rounding never splits a tie.
 */
@Api
public enum Formula {
  OCHIAI,
  BARINEL,
  DSTAR,
  TARANTULA,
  OP2,
  JACCARD,
  DICE,
  KULCZYNSKI2,
  ZOLTAR,
  GP13;

  public static final double DEFAULT_EXPONENT = 2;

  public double score(Tally tally) {
    return score(tally, DEFAULT_EXPONENT);
  }

  /** Only DStar uses the exponent. */
  public double score(Tally tally, double exponent) {
    if (tally.ef() == 0) {
      return 0;
    }
    double ef = (double) tally.ef();
    double ep = (double) tally.ep();
    double nf = (double) tally.nf();
    double failing = ef + nf;
    double passing = ep + (double) tally.np();
    return switch (this) {
      case OCHIAI -> Math.sqrt(ef * ef / (failing * (ef + ep)));
      case BARINEL -> ef / (ef + ep);
      case DSTAR -> Math.pow(ef, exponent) / (ep + nf);
      case TARANTULA -> passing == 0 ? 1 : ef * passing / (ef * passing + ep * failing);
      case OP2 -> (ef * (passing + 1) - ep) / (passing + 1);
      case JACCARD -> ef / (failing + ep);
      case DICE -> 2 * ef / (ef + failing + ep);
      case KULCZYNSKI2 -> ef * (ef + ep + failing) / (2 * failing * (ef + ep));
      case ZOLTAR -> ef * ef / (ef * (failing + ep) + 10_000 * nf * ep);
      case GP13 -> ef * (2 * ep + ef + 1) / (2 * ep + ef);
    };
  }

  /** The spelling in options and outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
