package dev.faultline.defects4j.score;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.RankingOptions;
import java.util.List;
import java.util.stream.Stream;

/** One way to rank lines. */
record Technique(Evidence evidence, Formula formula) {
  static final List<Technique> ALL = with(Formula.values());

  /** Those that the summary shows; {@code ranks.csv} has all. */
  static final List<Technique> USUAL =
      with(Formula.OCHIAI, Formula.BARINEL, Formula.DSTAR, Formula.TARANTULA);

  private static List<Technique> with(Formula... formulas) {
    return Stream.of(Evidence.values())
        .flatMap(evidence -> Stream.of(formulas).map(formula -> new Technique(evidence, formula)))
        .toList();
  }

  RankingOptions options() {
    return RankingOptions.DEFAULT.with(evidence).with(formula);
  }

  /** The same formula on coverage alone. */
  Technique baseline() {
    return new Technique(Evidence.HIT, formula);
  }
}
