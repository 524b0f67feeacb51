package dev.faultline.defects4j.score;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.RowUnit;
import dev.faultline.sbfl.model.FeatureTable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to rank lines.
 *
 * @param without what an ablation of the hybrid leaves out
 */
record Technique(Evidence evidence, Formula formula, @Nullable String without) {
  static final List<Technique> ALL = with(Formula.values());

  /** Those that the summary shows; {@code ranks.csv} has all. */
  static final List<Technique> USUAL =
      with(Formula.OCHIAI, Formula.BARINEL, Formula.DSTAR, Formula.TARANTULA);

  static final List<Technique> ABLATIONS =
      FeatureTable.INGREDIENTS.stream()
          .map(ingredient -> new Technique(Evidence.HYBRID, Formula.OCHIAI, ingredient))
          .toList();

  Technique(Evidence evidence, Formula formula) {
    this(evidence, formula, null);
  }

  private static List<Technique> with(Formula... formulas) {
    return Stream.of(Evidence.values())
        .flatMap(evidence -> Stream.of(formulas).map(formula -> new Technique(evidence, formula)))
        .toList();
  }

  Ranking rank(Ranker ranker, RowUnit rows) {
    return without != null
        ? ranker.rankWithout(without)
        : ranker.rank(RankingOptions.DEFAULT.with(evidence).with(formula).with(rows));
  }

  /** The same formula on coverage alone. */
  Technique baseline() {
    return new Technique(Evidence.HIT, formula);
  }
}
