package dev.faultline.sbfl;

import dev.faultline.sbfl.formula.Score;
import dev.faultline.sbfl.formula.Units;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every line, method or class of a result, most suspicious first, and by location within a tie. The
 * hybrid also ranks the declarations that failures depend on, which are not among the elements.
 */
@Api
public final class Ranking {
  private final RankingOptions options;
  private final Units units;
  private final Suspect[] byUnit;
  private final List<Suspect> suspects;

  Ranking(RankingOptions options, Units units, List<Score> scores) {
    this.options = options;
    this.units = units;
    double[] values = scores.stream().mapToDouble(Score::value).toArray();
    Integer[] order = IntStream.range(0, values.length).boxed().toArray(Integer[]::new);
    Arrays.sort(order, (a, b) -> Double.compare(values[b], values[a]));
    byUnit = new Suspect[order.length];
    int start = 0;
    for (int end = 1; end <= order.length; end++) {
      if (end == order.length || Double.compare(values[order[end]], values[order[start]]) != 0) {
        for (int place = start; place < end; place++) {
          int unit = order[place];
          byUnit[unit] =
              new Suspect(
                  units.firstLine(unit), values[unit], scores.get(unit).tally(), start + 1, end);
        }
        start = end;
      }
    }
    suspects = Arrays.stream(order).map(unit -> byUnit[unit]).toList();
  }

  /**
   * Ranks a result. If no test was sliced, the hybrid is the hit ranking.
   *
   * @throws InputException if the slice or relevant spectrum is asked for and no test was sliced
   */
  public static Ranking of(Result result, RankingOptions options) {
    return new Ranker(result, options.level()).rank(options);
  }

  public RankingOptions options() {
    return options;
  }

  public List<Suspect> suspects() {
    return suspects;
  }

  /** The first suspects, at most this many. */
  public List<Suspect> top(int limit) {
    return suspects.subList(0, Math.min(limit, suspects.size()));
  }

  /** The first suspects with a score above zero, at most this many. */
  public List<Suspect> suspicious(int limit) {
    return top(limit).stream().takeWhile(suspect -> suspect.score() > 0).toList();
  }

  /** The suspect that is, or contains, the element at this index of {@link Result#elements()}. */
  public Suspect suspectOf(int element) {
    return byUnit[units.of(element)];
  }
}
