package dev.faultline.sbfl.accuracy;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.spectra.Result;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One line in the hit ranking and in the slice ranking of the same run. */
public record RankChange(Suspect hit, Suspect slice) {
  /**
   * Every line, by slice rank and then by hit rank. The options' spectrum and level are ignored.
   */
  public static List<RankChange> of(Result result, RankingOptions options) {
    Ranking slice = Ranking.of(result, options.with(Level.LINE).with(Evidence.SLICE));
    Ranking hit = Ranking.of(result, options.with(Level.LINE).with(Evidence.HIT));
    return IntStream.range(0, result.elements().size())
        .mapToObj(line -> new RankChange(hit.suspectOf(line), slice.suspectOf(line)))
        .sorted(
            Comparator.<RankChange>comparingInt(change -> change.slice().best())
                .thenComparingInt(change -> change.hit().best()))
        .toList();
  }
}
