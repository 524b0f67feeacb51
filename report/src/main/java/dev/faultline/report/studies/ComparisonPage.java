package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.export.Csv;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.InputException;
import dev.faultline.studies.compare.Comparison;
import dev.faultline.studies.compare.Distances;
import dev.faultline.studies.compare.Impact;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two matrices, compared. The first result is A, and the second is B. */
public final class ComparisonPage {
  private ComparisonPage() {}

  public static Page of(Comparison comparison) {
    String unit = comparison.level().name().toLowerCase(Locale.ROOT);
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.table(
            "Total " + unit + " coverage",
            "",
            List.of("result", "spectrum", "all its " + unit + "s", "common " + unit + "s"),
            Stream.of(total("A", comparison.first()), total("B", comparison.second()))));
    blocks.add(
        Block.table(
            "Alignment",
            comparison.mergedTests().isEmpty()
                ? ""
                : "The invocations of "
                    + Numbers.count(comparison.mergedTests().size(), "test method")
                    + " are merged, because the two sides name them differently.",
            List.of("", "both", "A only", "B only"),
            Stream.of(
                overlap("tests", comparison.tests()), overlap(unit + "s", comparison.elements()))));
    Distances raw = comparison.raw();
    Distances common = comparison.common();
    if (raw == null || common == null) {
      blocks.add(
          Block.note(
              "No test in common",
              "Only the totals can be compared. Distances need results that hold the same tests."));
    } else {
      blocks.addAll(distances(raw, common, unit));
      blocks.add(causes(comparison.causes()));
      blocks.addAll(impacts(comparison.impacts()));
    }
    blocks.add(
        Block.list(
            "Common " + unit + "s that one side alone covers",
            "",
            List.of("covered in", unit),
            Stream.concat(
                comparison.first().coveredHereOnly().stream().map(name -> row("A", name)),
                comparison.second().coveredHereOnly().stream().map(name -> row("B", name)))));
    return new Page("Two results", blocks);
  }

  /** Every test and element that differs, with its raw distance. */
  public static void csv(Comparison comparison, PrintWriter out) {
    Distances raw = comparison.raw();
    if (raw == null) {
      throw new InputException(
          "the two results have no test in common, so there are no distances. --format text shows their totals.");
    }
    Csv.record(out, "axis", "name", "cells", "percent");
    raw.perTest()
        .differing()
        .forEach(each -> Csv.record(out, "test", each.name(), each.cells(), each.percent()));
    raw.perElement()
        .differing()
        .forEach(each -> Csv.record(out, "element", each.name(), each.cells(), each.percent()));
  }

  private static List<String> total(String name, Comparison.Total total) {
    return row(
        name,
        total.spectrum().name().toLowerCase(Locale.ROOT),
        Cells.share(total.raw()),
        Cells.share(total.common()));
  }

  private static List<String> overlap(String name, Comparison.Overlap overlap) {
    return row(name, overlap.both(), overlap.firstOnly().size(), overlap.secondOnly().size());
  }

  private static List<Block> distances(Distances raw, Distances common, String unit) {
    List<Distances.Spread> spreads =
        List.of(raw.perTest(), common.perTest(), raw.perElement(), common.perElement());
    return List.of(
        Block.table(
            "Hamming distances",
            "%s differ in all (%s%%), and %d on the common tests and %ss (%s%%)."
                .formatted(
                    Numbers.count(raw.cells(), "cell"),
                    Cells.decimal(raw.percent(), 3),
                    common.cells(),
                    unit,
                    Cells.decimal(common.percent(), 3)),
            List.of("distance", "tests, raw", "tests, common", unit + "s, raw", unit + "s, common"),
            IntStream.rangeClosed(0, Distances.LAST_BIN + 1)
                .filter(bin -> spreads.stream().anyMatch(spread -> spread.histogram().get(bin) > 0))
                .mapToObj(
                    bin ->
                        row(
                            bin(bin),
                            spreads.stream().map(spread -> spread.histogram().get(bin))))),
        farthest("test", common.perTest()),
        farthest(unit, common.perElement()));
  }

  private static String bin(int bin) {
    if (bin == 0) {
      return "0";
    }
    return bin > Distances.LAST_BIN ? "over " + Distances.LAST_BIN + "%" : "up to " + bin + "%";
  }

  private static Block farthest(String unit, Distances.Spread spread) {
    return Block.list(
        "Common " + unit + "s that differ most",
        "",
        List.of("cells", "distance", unit),
        spread.differing().stream()
            .map(each -> row(each.cells(), Cells.percent(each.percent()), each.name())));
  }

  private static Block causes(List<Comparison.Attributed> causes) {
    return Block.table(
        "Causes",
        "Each differing cell counts for the first cause that fits it.",
        List.of("A only", "B only", "cause", "for example", "in"),
        causes.stream()
            .map(
                cause ->
                    row(
                        cause.firstOnly(),
                        cause.secondOnly(),
                        cause.cause().description(),
                        cause.exampleElement(),
                        cause.exampleTest())));
  }

  private static List<Block> impacts(List<Impact> impacts) {
    List<Impact.Prefix> prefixes = impacts.get(0).prefixes();
    return List.of(
        Block.table(
            "Agreement of the orders",
            "Kendall's tau-b between each strategy's order on A and on B, for growing prefixes.",
            row("prefix", "tests", impacts.stream().map(Impact::strategy)),
            IntStream.range(0, prefixes.size())
                .mapToObj(
                    i ->
                        row(
                            prefixes.get(i).percent() + "%",
                            prefixes.get(i).tests(),
                            impacts.stream()
                                .map(
                                    each ->
                                        Cells.decimal(each.prefixes().get(i).tau().value(), 3))))),
        Block.table(
            "Reductions on the other matrix",
            "",
            List.of("strategy", "tests from A", "keep of B", "tests from B", "keep of A"),
            impacts.stream()
                .map(
                    impact ->
                        row(
                            impact.strategy(),
                            impact.firstSubset().tests(),
                            Cells.share(impact.firstSubset().coveredOnOther()),
                            impact.secondSubset().tests(),
                            Cells.share(impact.secondSubset().coveredOnOther())))));
  }
}
