package dev.faultline.sbfl;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ranks one result in many ways, and counts each matrix once for all formulas and levels. */
public final class Ranker {
  private record Columns(Spectrum spectrum, RowUnit rows) {}

  private final Result result;
  private final List<Level> levels;
  private final List<Units> unitsByLevel;
  private final Map<Columns, List<List<Tally>>> tallies = new HashMap<>();
  private final Map<RankingOptions, List<Score>> hybridLines = new HashMap<>();
  private @Nullable Hybrid hybrid;

  public Ranker(Result result) {
    this(result, List.of(Level.values()));
  }

  /** It can rank at these levels only, which come finest first. */
  Ranker(Result result, List<Level> levels) {
    this.result = result;
    this.levels = levels;
    unitsByLevel = levels.stream().map(level -> new Units(result.elements(), level)).toList();
  }

  /** The same as {@link Ranking#of}. */
  public Ranking rank(RankingOptions options) {
    int level = levels.indexOf(options.level());
    Units units = unitsByLevel.get(level);
    Optional<Spectrum> spectrum = options.evidence().spectrum();
    if (spectrum.isEmpty() && SliceRatio.hasSlices(result)) {
      List<Score> lines =
          hybridLines.computeIfAbsent(options.with(Level.LINE), hybrid()::scoreLines);
      return new Ranking(options, units, bestLines(lines, units));
    }
    List<Tally> counted =
        tallies
            .computeIfAbsent(
                new Columns(spectrum.orElse(Spectrum.HIT), options.rows()),
                columns ->
                    Matrix.of(result, columns.spectrum(), columns.rows()).tally(unitsByLevel))
            .get(level);
    return new Ranking(
        options,
        units,
        counted.stream().map(tally -> new Score(options.score(tally), tally)).toList());
  }

  /** The default ranking of lines without one of its ingredients, to measure what that adds. */
  public Ranking rankWithout(Ingredient ingredient) {
    RankingOptions options = RankingOptions.DEFAULT;
    Set<Ingredient> others = EnumSet.complementOf(EnumSet.of(ingredient));
    return new Ranking(options, unitsByLevel.get(0), hybrid().scoreLines(options, others));
  }

  private Hybrid hybrid() {
    if (hybrid == null) {
      hybrid = new Hybrid(result);
    }
    return hybrid;
  }

  /** The hybrid scores lines, so a method or a class takes the score of its best one. */
  private static List<Score> bestLines(List<Score> lines, Units units) {
    Score[] best = new Score[units.size()];
    for (int element = 0; element < lines.size(); element++) {
      int unit = units.of(element);
      if (best[unit] == null || lines.get(element).value() > best[unit].value()) {
        best[unit] = lines.get(element);
      }
    }
    return Arrays.asList(best);
  }
}
