package dev.faultline.sbfl;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lines in a failing slice come first, by slice score, and score above one half. Then come the
 * other lines that failing tests ran or inherited, by how often failing and passing tests did so.
 */
final class Hybrid {
  /** The parts of a stored result that {@link #scoreLines} reads. Any other may be empty. */
  static final Set<Part> NEEDS = Set.of(Part.SLICES);

  private Hybrid() {}

  /** One score for each element, in their order. At least one test was sliced. */
  static List<Score> scoreLines(Result result, RankingOptions options) {
    Units lines = new Units(result.elements(), Level.LINE);
    List<Tally> sliced = Matrix.of(result, row -> row.slice().lines()).tally(lines);
    List<Tally> reached =
        Matrix.of(result, row -> row.hit().union(row.slice().inherited())).tally(lines);
    return IntStream.range(0, lines.size())
        .mapToObj(
            line ->
                sliced.get(line).ef() > 0
                    ? score(0.5, sliced.get(line), options)
                    : score(0, reached.get(line), options))
        .toList();
  }

  private static Score score(double floor, Tally tally, RankingOptions options) {
    double value = options.score(tally);
    double upToOne = options.formula().isBounded() ? value : 1 - 1 / (1 + value);
    return new Score(floor + upToOne / 2, tally);
  }
}
