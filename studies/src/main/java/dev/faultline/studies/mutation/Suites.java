package dev.faultline.studies.mutation;

import dev.faultline.spectra.coverage.CoverageCriterion;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Measures of some test suites, one value for each suite.
 *
 * @param killed in percent, as is the coverage
 * @param assertions empty when the result holds no criteria
 */
public record Suites(
    List<Double> killed,
    List<Double> tests,
    List<Double> assertions,
    Map<CoverageCriterion, List<Double>> coverage) {
  /** The suites of several projects together, with the measures that all of them have. */
  static Suites joined(List<Suites> parts) {
    Map<CoverageCriterion, List<Double>> coverage = new EnumMap<>(CoverageCriterion.class);
    for (CoverageCriterion criterion : CoverageCriterion.values()) {
      List<Double> values = joined(parts, part -> part.coverage.getOrDefault(criterion, List.of()));
      if (!values.isEmpty()) {
        coverage.put(criterion, values);
      }
    }
    return new Suites(
        joined(parts, Suites::killed),
        joined(parts, Suites::tests),
        joined(parts, Suites::assertions),
        coverage);
  }

  private static List<Double> joined(List<Suites> parts, Function<Suites, List<Double>> measure) {
    return parts.stream().map(measure).anyMatch(List::isEmpty)
        ? List.of()
        : parts.stream().map(measure).flatMap(List::stream).toList();
  }
}
