package dev.faultline.spectra.coverage;

import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Def-use coverage by the variants of Denaro et al., and the pairs that were missed.
 *
 * @param classMeans the mean percentage over the classes that have pairs, as that paper quotes it
 * @param endNeverRan how many pairs were missed because the write or the read never ran
 * @param neverTogether the missed pairs whose ends both ran
 */
public record DefUseCoverage(
    Ratio classScope,
    Ratio methodScope,
    Ratio byValue,
    Ratio byReference,
    int classesWithPairs,
    Map<CoverageCriterion, Double> classMeans,
    int endNeverRan,
    List<Missed> neverTogether) {
  /**
   * A pair that a test could cover by calling {@code first} and {@code then} on one object; or, if
   * it has method scope, in one call.
   */
  public record Missed(
      String className,
      String variable,
      Location definition,
      Location use,
      String first,
      String then,
      boolean oneCall) {}

  static DefUseCoverage of(DefUse defUse, Collection<Map<CoverageCriterion, Ratio>> classes) {
    List<DefUsePair> pairs = defUse.pairs().all();
    BitSet reached = defUse.pairs().reached();
    List<Missed> apart =
        Arrays.stream(defUse.defined().intersection(defUse.used()).toArray())
            .filter(i -> !reached.get(i))
            .mapToObj(i -> missed(pairs.get(i)))
            .sorted(Comparator.comparing(Missed::oneCall))
            .toList();
    List<Map<CoverageCriterion, Ratio>> withPairs =
        classes.stream().filter(ratios -> ratios.containsKey(CoverageCriterion.DEF_USE)).toList();
    Map<CoverageCriterion, Double> means = new EnumMap<>(CoverageCriterion.class);
    for (CoverageCriterion criterion : CoverageCriterion.values()) {
      withPairs.stream()
          .flatMap(
              ratios -> Stream.ofNullable(ratios.getOrDefault(criterion, Ratio.EMPTY).percent()))
          .mapToDouble(Double::doubleValue)
          .average()
          .ifPresent(mean -> means.put(criterion, mean));
    }
    return new DefUseCoverage(
        ratio(pairs, reached, pair -> !pair.methodScope()),
        ratio(pairs, reached, DefUsePair::methodScope),
        ratio(pairs, reached, pair -> !pair.byReference()),
        ratio(pairs, reached, DefUsePair::byReference),
        withPairs.size(),
        means,
        pairs.size() - reached.cardinality() - apart.size(),
        apart);
  }

  private static Missed missed(DefUsePair pair) {
    return new Missed(
        pair.className(),
        pair.variable(),
        pair.definition().element().location(),
        pair.use().element().location(),
        call(pair.definition().entry()),
        call(pair.use().entry()),
        pair.methodScope());
  }

  /** Such as {@code add(int)} or {@code new Counter()}. */
  private static String call(Method method) {
    String type = method.className().substring(method.className().lastIndexOf('.') + 1);
    String signature = method.signature();
    return signature.substring(signature.indexOf('#') + 1).replace("<init>", "new " + type);
  }

  private static Ratio ratio(List<DefUsePair> pairs, BitSet reached, Predicate<DefUsePair> kind) {
    Ratio ratio = Ratio.EMPTY;
    for (int i = 0; i < pairs.size(); i++) {
      ratio = kind.test(pairs.get(i)) ? ratio.plus(reached.get(i)) : ratio;
    }
    return ratio;
  }
}
