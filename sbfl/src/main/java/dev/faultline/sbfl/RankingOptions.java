package dev.faultline.sbfl;

import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.store.Part;
import java.util.EnumSet;
import java.util.Set;

/**
 * How to rank. Start from {@link #DEFAULT} and change it with {@code with}.
 *
 * @param rows applies to a single spectrum; the hybrid weighs tests and assertions itself
 * @param exponent DStar's
 */
@Api
public record RankingOptions(
    Evidence evidence, Formula formula, Level level, RowUnit rows, double exponent) {
  public static final RankingOptions DEFAULT =
      new RankingOptions(
          Evidence.HYBRID, Formula.OCHIAI, Level.LINE, RowUnit.TEST, Formula.DEFAULT_EXPONENT);

  public RankingOptions {
    if (!Double.isFinite(exponent) || exponent <= 0) {
      throw new InputException("--exponent must be a number above 0, not " + exponent + ".");
    }
  }

  public RankingOptions with(Evidence other) {
    return new RankingOptions(other, formula, level, rows, exponent);
  }

  public RankingOptions with(Formula other) {
    return new RankingOptions(evidence, other, level, rows, exponent);
  }

  public RankingOptions with(Level other) {
    return new RankingOptions(evidence, formula, other, rows, exponent);
  }

  public RankingOptions with(RowUnit other) {
    return new RankingOptions(evidence, formula, level, other, exponent);
  }

  public RankingOptions withExponent(double other) {
    return new RankingOptions(evidence, formula, level, rows, other);
  }

  public double score(Tally tally) {
    return formula.score(tally, exponent);
  }

  /** The parts of a stored result that this ranking reads, in a set that the caller may change. */
  public Set<Part> needs() {
    Set<Part> parts = EnumSet.noneOf(Part.class);
    parts.addAll(
        switch (evidence) {
          case HYBRID -> Hybrid.NEEDS;
          case SLICE, RELEVANT -> Set.of(Part.SLICES);
          case COUNT -> Set.of(Part.COUNTS);
          case HIT -> Set.<Part>of();
        });
    if (rows == RowUnit.ASSERTION) {
      parts.addAll(Set.of(Part.FAILED_CRITERIA, Part.PASSED_CRITERIA));
    }
    return parts;
  }
}
