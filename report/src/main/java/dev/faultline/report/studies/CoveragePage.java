package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.DefUseCoverage;
import dev.faultline.spectra.coverage.Ratio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Coverage by every criterion, and what to test next. */
public final class CoveragePage {
  private CoveragePage() {}

  public static Page of(Coverage coverage, List<CoverageScope> scopes) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.table(
            "Coverage",
            caveats(coverage),
            List.of("criterion", "covered", "total", "share"),
            coverage.total().entrySet().stream()
                .map(total -> counts(total.getKey(), total.getValue()))));
    scopes.stream()
        .filter(scope -> scope != CoverageScope.PROJECT)
        .forEach(scope -> blocks.add(parts(coverage, scope)));
    blocks.add(
        Block.list(
            "Lines that run unchecked",
            "Tests run these lines, but no check could notice what they do.",
            List.of("method", "starts at", Block.LINE_LIST),
            coverage.unchecked().stream()
                .map(
                    method ->
                        row(
                            withoutPackage(method.method()),
                            new Location(method.file(), method.lines().get(0)),
                            Cells.ranges(method.lines())))));
    blocks.add(
        Block.list(
            "Tests without an oracle",
            "These pass and check nothing.",
            "test",
            coverage.testsWithoutOracle()));
    if (coverage.defUse() != null) {
      blocks.addAll(defUse(coverage.defUse()));
    }
    return new Page("Coverage", blocks);
  }

  /** What the figures leave out or overstate. */
  public static String caveats(Coverage coverage) {
    StringJoiner caveats = new StringJoiner(" ");
    List<String> missing =
        Arrays.stream(CoverageCriterion.values())
            .filter(criterion -> !coverage.total().containsKey(criterion))
            .map(CoverageCriterion::toString)
            .toList();
    if (!missing.isEmpty()) {
      caveats.add("This result has no data for: " + String.join(", ", missing) + ".");
    }
    if (coverage.approximateTests() > 0) {
      caveats.add(
          "Checked coverage may be too high, and def-use too low, because of "
              + Numbers.count(coverage.approximateTests(), "approximate row")
              + ".");
    }
    if (coverage.unslicedTests() > 0 && coverage.total().containsKey(CoverageCriterion.CHECKED)) {
      caveats.add(
          "Checked and def-use coverage may be too low, because of "
              + Numbers.count(coverage.unslicedTests(), "row")
              + " without a slice.");
    }
    return caveats.toString();
  }

  private static List<String> counts(Object name, Ratio ratio) {
    return row(name, ratio.covered(), ratio.total(), Cells.percent(ratio.percent()));
  }

  private static Block parts(Coverage coverage, CoverageScope scope) {
    Set<CoverageCriterion> criteria = coverage.total().keySet();
    return Block.table(
        "By " + scope,
        "",
        row(scope, criteria.stream()),
        scope.of(coverage).entrySet().stream()
            .map(
                part ->
                    row(
                        part.getKey(),
                        criteria.stream().map(part.getValue()::get).map(Cells::share))));
  }

  private static List<Block> defUse(DefUseCoverage pairs) {
    if (pairs.classesWithPairs() == 0) {
      return List.of();
    }
    String means =
        pairs.classMeans().entrySet().stream()
            .map(mean -> mean.getKey() + " " + Cells.percent(mean.getValue()))
            .collect(Collectors.joining(", "));
    return List.of(
        Block.table(
            "Def-use pairs",
            "Of the missed pairs, %d have an end that never ran, and %d ran at both ends, never together."
                    .formatted(pairs.endNeverRan(), pairs.neverTogether().size())
                + " Means over the "
                + Numbers.count(pairs.classesWithPairs(), "class")
                + " with pairs: "
                + means
                + ".",
            List.of("variant", "covered", "total", "share"),
            Stream.of(
                counts("class scope", pairs.classScope()),
                counts("method scope", pairs.methodScope()),
                counts("by value", pairs.byValue()),
                counts("by reference", pairs.byReference()))),
        Block.list(
            "Both ran, never together",
            "A test that makes these two calls on one object may cover the pair; some cannot be covered.",
            List.of("state", "call", "then", "written at", "read at"),
            pairs.neverTogether().stream()
                .map(
                    pair ->
                        row(
                            withoutPackage(pair.className()) + "." + pair.variable(),
                            pair.first(),
                            pair.oneCall() ? "(the same call)" : pair.then(),
                            pair.definition(),
                            pair.use()))));
  }

  /** A signature's parameters hold no dots, so the last one ends the package. */
  private static String withoutPackage(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
