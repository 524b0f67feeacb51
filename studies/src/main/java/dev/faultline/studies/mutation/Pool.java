package dev.faultline.studies.mutation;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.Structure;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.TestSpelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The test methods that a result and PIT both know, and what each covers and kills. A method stands
 * for all its invocations, as in the paper, since no two tools number those alike.
 */
final class Pool {
  final Result result;
  final Matching matching;

  /** Tests by the mutants that are in PIT's matrix. Every matrix here indexes tests alike. */
  final CoverageMatrix kills;

  private final Map<String, List<Row>> methods;

  Pool(Result result, PitReport report) {
    this.result = result;
    methods =
        result.rows().stream()
            .filter(row -> row.outcome() != Outcome.SKIPPED)
            .collect(
                Collectors.groupingBy(
                    row -> TestSpelling.parse(row.id()).methodKey(),
                    TreeMap::new,
                    Collectors.toList()));
    Map<String, String> keys = new HashMap<>();
    report.tests().forEach(name -> keys.put(name, PitNames.parse(name).methodKey()));
    Set<String> knownToPit = new HashSet<>(keys.values());
    if (Collections.disjoint(knownToPit, methods.keySet())) {
      throw new InputException(
          "PIT's report and the result have no test in common"
              + report.tests().stream().findFirst().map(name -> "; PIT names " + name).orElse("")
              + ". Run both on the same suite.");
    }
    List<String> unknownToPit = dropTestsThatPitLeftOut(report, knownToPit);
    List<PitMutant> counted = report.mutants().stream().filter(PitMutant::isInMatrix).toList();
    if (counted.isEmpty()) {
      throw new InputException("PIT's report holds no mutant that was killed or survived.");
    }
    kills = kills(counted, keys);
    Set<Location> lines = new HashSet<>();
    result.elements().forEach(element -> lines.add(element.location()));
    matching =
        new Matching(
            methods.size(),
            report.tests().stream().filter(name -> !methods.containsKey(keys.get(name))).toList(),
            unknownToPit,
            counted.size(),
            report.mutants().stream()
                .filter(mutant -> !mutant.isInMatrix())
                .collect(
                    Collectors.groupingBy(PitMutant::status, TreeMap::new, Collectors.counting())),
            (int)
                report.mutants().stream().filter(each -> !lines.contains(each.location())).count());
  }

  int size() {
    return methods.size();
  }

  /** The result with these tests alone, so that it is the suite that PIT ran. */
  Result asPitRanIt() {
    return new Result(
        result.elements(),
        methods.values().stream().flatMap(List::stream).toList(),
        result.outside(),
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  /** The tests by one criterion's goals. What ran outside them counts for each. */
  CoverageMatrix matrix(Goals<?> goals) {
    return matrix(row -> goals.of(row).union(goals.outside()), goals.all().size());
  }

  CoverageMatrix matrix(Spectrum spectrum) {
    return matrix(row -> CoverageMatrix.set(row, spectrum), result.elements().size());
  }

  /** How many lines with an assertion call each test ran. */
  int[] assertions() {
    return methods.values().stream()
        .mapToInt(
            rows ->
                (int)
                    rows.stream()
                        .flatMap(row -> row.criteria().stream())
                        .filter(criterion -> criterion.kind() == Criterion.Kind.ASSERTION)
                        .map(Criterion::location)
                        .distinct()
                        .count())
        .toArray();
  }

  /** The indices of the tests in each class. */
  List<List<Integer>> classes() {
    return List.copyOf(
        IntStream.range(0, size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    test -> TestSpelling.parse(kills.test(test).id()).className(),
                    TreeMap::new,
                    Collectors.toList()))
            .values());
  }

  /** A test that runs a mutated line and that PIT never names would cover much and kill nothing. */
  private List<String> dropTestsThatPitLeftOut(PitReport report, Set<String> knownToPit) {
    Set<Location> mutated =
        report.mutants().stream().map(PitMutant::location).collect(Collectors.toSet());
    ElementSet lines =
        ElementSet.of(
            IntStream.range(0, result.elements().size())
                .filter(i -> mutated.contains(result.elements().get(i).location()))
                .toArray());
    if (lines.isEmpty()) {
      throw new InputException(
          "no mutant lies on a line of the result, so the two do not measure the same code.");
    }
    List<String> dropped = new ArrayList<>();
    methods.forEach(
        (key, rows) -> {
          if (!knownToPit.contains(key)
              && rows.stream().anyMatch(row -> !row.hit().intersection(lines).isEmpty())) {
            dropped.add(key);
          }
        });
    dropped.forEach(methods::remove);
    return dropped;
  }

  private CoverageMatrix kills(List<PitMutant> mutants, Map<String, String> keys) {
    Map<String, BitSet> killed = new HashMap<>();
    for (int i = 0; i < mutants.size(); i++) {
      for (String killer : mutants.get(i).killers()) {
        killed.computeIfAbsent(keys.getOrDefault(killer, ""), unseen -> new BitSet()).set(i);
      }
    }
    return new CoverageMatrix(
        methods.keySet().stream()
            .map(
                key ->
                    new CoverageMatrix.Test(
                        key,
                        0,
                        ElementSet.of(killed.getOrDefault(key, new BitSet()).stream().toArray())))
            .toList(),
        mutants.size());
  }

  private CoverageMatrix matrix(Function<Row, ElementSet> set, int width) {
    List<CoverageMatrix.Test> tests = new ArrayList<>();
    methods.forEach(
        (key, rows) ->
            tests.add(
                new CoverageMatrix.Test(
                    key, 0, rows.stream().map(set).reduce(ElementSet::union).orElseThrow())));
    return new CoverageMatrix(tests, width);
  }
}
