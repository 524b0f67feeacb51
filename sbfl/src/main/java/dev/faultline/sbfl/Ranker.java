package dev.faultline.sbfl;

import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.sbfl.diagnosis.Grouping;
import dev.faultline.sbfl.formula.Score;
import dev.faultline.sbfl.formula.SpectrumMatrix;
import dev.faultline.sbfl.formula.Units;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.sbfl.model.Weights;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one place that ranks. It ranks a result in many ways, and counts each matrix once for all
 * formulas and levels.
 */
public final class Ranker {
  private record Columns(Spectrum spectrum, RowUnit rows) {}

  private final Result result;
  private final List<Level> levels;
  private final Weights weights;
  private final List<Units> unitsByLevel;
  private final Map<Columns, List<List<Tally>>> tallies = new HashMap<>();
  private final Map<RankingOptions, List<Score>> hybridLines = new HashMap<>();
  private @Nullable Hybrid hybrid;
  private @Nullable List<Row> steering;
  private @Nullable FeatureTable features;

  public Ranker(Result result) {
    this(result, Weights.SHIPPED);
  }

  public Ranker(Result result, Weights weights) {
    this(result, List.of(Level.values()), weights);
  }

  /** Quicker, but it can rank at this level only. */
  public Ranker(Result result, Level level) {
    this(result, List.of(level), Weights.SHIPPED);
  }

  /** The levels come finest first. */
  private Ranker(Result result, List<Level> levels, Weights weights) {
    this.result = result;
    this.levels = levels;
    this.weights = weights;
    unitsByLevel = levels.stream().map(level -> new Units(result.elements(), level)).toList();
  }

  private Ranker(Ranker whole, List<Row> failures) {
    Set<String> kept = failures.stream().map(Row::id).collect(Collectors.toSet());
    List<Row> rows = whole.result.rows();
    result =
        whole.result.withRows(
            rows.stream().filter(row -> !row.failed() || kept.contains(row.id())).toList());
    levels = whole.levels;
    weights = whole.weights;
    unitsByLevel = whole.unitsByLevel;
    hybrid = whole.hybrid();
    steering = List.copyOf(failures);
  }

  /**
   * A ranker for these failing tests, whatever their verdicts. It leaves out all that fail else.
   */
  public Ranker only(List<Row> failures) {
    return new Ranker(this, failures);
  }

  public Result result() {
    return result;
  }

  /** The same as {@link Ranking#of}. */
  public Ranking rank(RankingOptions options) {
    Optional<Spectrum> spectrum = options.evidence().spectrum();
    if (spectrum.isPresent()) {
      return rank(options, spectrum.get());
    }
    if (!SliceRatio.hasSlices(result)) {
      return (setAside().isEmpty() ? this : only(steering())).rank(options, Spectrum.HIT);
    }
    return rollUp(
        options,
        hybridLines.computeIfAbsent(options.with(Level.LINE), lines -> scores(lines, Set.of())));
  }

  /** The default ranking without one of {@link FeatureTable#INGREDIENTS}, to see what that adds. */
  public Ranking rankWithout(String ingredient) {
    RankingOptions options = RankingOptions.DEFAULT;
    return rollUp(options, scores(options, Set.of(ingredient)));
  }

  /** What raised and lowered a line in the hybrid; nothing if no test was sliced. */
  public List<Contribution> evidence(RankingOptions options, Location location) {
    Integer line = hybrid().candidates().lineAt(location);
    return line == null || !SliceRatio.hasSlices(result)
        ? List.of()
        : features().evidence(options, line);
  }

  /** Whether a line of any code has changed since the run's revision. */
  public boolean isChanged(Location line) {
    return !result.changes().lines().isEmpty() && hybrid().changes().isChanged(line);
  }

  /** The failing tests that have no say in the hybrid, because others are real and they are not. */
  public List<Row> setAside() {
    Set<String> kept = steering().stream().map(Row::id).collect(Collectors.toSet());
    return result.rows().stream().filter(row -> row.failed() && !kept.contains(row.id())).toList();
  }

  /** What the hybrid knows of the result, whichever failures it ranks for. */
  public Hybrid hybrid() {
    if (hybrid == null) {
      hybrid = new Hybrid(result, weights);
    }
    return hybrid;
  }

  private List<Row> steering() {
    if (steering == null) {
      steering = new Grouping(result, hybrid()).steering();
    }
    return steering;
  }

  /** What the hybrid weighs, for the failures that have a say in it. */
  public FeatureTable features() {
    if (features == null) {
      features = hybrid().measure(steering());
    }
    return features;
  }

  private List<Score> scores(RankingOptions options, Set<String> without) {
    return features().scores(options, without, IntStream.range(0, hybrid().candidates().size()));
  }

  private Ranking rank(RankingOptions options, Spectrum spectrum) {
    int level = levels.indexOf(options.level());
    List<Tally> counted =
        tallies
            .computeIfAbsent(
                new Columns(spectrum, options.rows()),
                columns -> SpectrumMatrix.of(result, spectrum, columns.rows()).tally(unitsByLevel))
            .get(level);
    return new Ranking(
        options,
        unitsByLevel.get(level),
        counted.stream().map(tally -> new Score(options.score(tally), tally)).toList());
  }

  /** A method or a class has the odds of all its lines together, and the counts of its best one. */
  private Ranking rollUp(RankingOptions options, List<Score> lines) {
    Units units =
        lines.size() == result.elements().size()
            ? unitsByLevel.get(levels.indexOf(options.level()))
            : new Units(hybrid().candidates().all(), options.level());
    Score[] best = new Score[units.size()];
    double[] odds = new double[units.size()];
    for (int line = 0; line < lines.size(); line++) {
      int unit = units.of(line);
      odds[unit] += Math.pow(lines.get(line).value(), FeatureTable.SHARPNESS);
      if (best[unit] == null || lines.get(line).value() > best[unit].value()) {
        best[unit] = lines.get(line);
      }
    }
    if (options.level() != Level.LINE) {
      double root = 1.0 / FeatureTable.SHARPNESS;
      Arrays.setAll(best, unit -> new Score(Math.pow(odds[unit], root), best[unit].tally()));
    }
    return new Ranking(options, units, Arrays.asList(best));
  }
}
