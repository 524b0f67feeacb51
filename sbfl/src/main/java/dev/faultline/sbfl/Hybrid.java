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

  private final List<Tally> sliced;
  private final List<Tally> reached;

  /** Counts the evidence, once for all formulas. At least one test was sliced. */
  Hybrid(Result result) {
    Units lines = new Units(result.elements(), Level.LINE);
    sliced = Matrix.of(result, row -> row.slice().lines()).tally(lines);
    reached = Matrix.of(result, row -> row.hit().union(row.slice().inherited())).tally(lines);
  }

  /** One score for each element, in their order. */
  List<Score> scoreLines(RankingOptions options) {
    return IntStream.range(0, sliced.size())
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
