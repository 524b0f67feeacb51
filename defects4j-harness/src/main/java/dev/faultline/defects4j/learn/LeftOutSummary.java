package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.Cells;
import dev.faultline.defects4j.MarkdownTable;
import dev.faultline.defects4j.Scope;
import dev.faultline.sbfl.model.Calibration;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The tables of a training. */
record LeftOutSummary(List<LeftOut> bugs, Calibration calibration) {
  /** The normal quantile for 95%. */
  private static final double Z = 1.96;

  private static final int BANDS = 5;

  String markdown() {
    Map<String, List<LeftOut>> experiments = groups(bugs, LeftOut::experiment);
    StringBuilder text =
        new StringBuilder(
            """
            # Each project left out

            A cell counts the faults within the first 1/3/5/10 lines, or 1/3/5 methods, with ties at their mean rank.

            """);
    experiments.forEach(
        (name, some) ->
            text.append(
                "## %s\n\n%s\nTop-1 is %s and Top-10 is %s, with Wilson's 95%% intervals.\n\n"
                    .formatted(name, ranks(some), share(some, 1), share(some, 10))));
    return text + "## Ablation\n\n" + ablation(experiments) + "\n## Calibration\n\n" + chances();
  }

  String csv() throws IOException {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter csv = CSVFormat.RFC4180.builder().setRecordSeparator('\n').get().print(text)) {
      csv.printRecord(
          "project", "bug", "hybrid", "untrained", "hit", "hybrid_method", "slice", "experiment");
      for (LeftOut each : bugs) {
        csv.printRecord(
            each.bug().project(),
            each.bug().id(),
            cell(each.learned().line()),
            cell(each.untrained().line()),
            cell(each.hit().line()),
            cell(each.learned().method()),
            cell(each.slice().line()),
            Cells.text(each.experiment()));
      }
    }
    return text.toString();
  }

  private static MarkdownTable ranks(List<LeftOut> bugs) {
    MarkdownTable table =
        new MarkdownTable(
            "", "bugs", "hybrid", "untrained", "hit", "slice", "methods, hybrid", "methods, hit");
    groups(bugs, each -> each.bug().project()).forEach((name, some) -> addRow(table, name, some));
    groups(bugs, each -> tests(each.scope())).forEach((name, some) -> addRow(table, name, some));
    addRow(table, "all", bugs);
    return table;
  }

  private static String tests(Scope scope) {
    return switch (scope) {
      case ALL -> "whole suites";
      case RELEVANT -> "relevant tests";
      case FAILED -> "failing classes";
    };
  }

  private static void addRow(MarkdownTable table, String name, List<LeftOut> some) {
    table.add(
        name,
        some.size(),
        lines(some, LeftOut::learned),
        lines(some, LeftOut::untrained),
        lines(some, LeftOut::hit),
        lines(some, LeftOut::slice),
        top(some, each -> each.learned().method(), 1, 3, 5),
        top(some, each -> each.hit().method(), 1, 3, 5));
  }

  private MarkdownTable ablation(Map<String, List<LeftOut>> experiments) {
    MarkdownTable table =
        new MarkdownTable(cells("trained without", experiments.keySet().stream()));
    for (String ingredient : bugs.get(0).ablation().keySet()) {
      Function<LeftOut, FaultRank> rank =
          each -> Objects.requireNonNull(each.ablation().get(ingredient));
      table.add(cells(ingredient, experiments.values().stream().map(some -> lines(some, rank))));
    }
    return table;
  }

  private static Object[] cells(String first, Stream<String> others) {
    return Stream.concat(Stream.of(first), others).toArray();
  }

  /** For the two chances that the screen gives, how often the fault was there. */
  private MarkdownTable chances() {
    MarkdownTable table = new MarkdownTable("chance given", "first line", "first five lines");
    for (int band = 0; band < BANDS; band++) {
      table.add(
          "%d%% to %d%%".formatted(100 * band / BANDS, 100 * (band + 1) / BANDS),
          held(1, band),
          held(5, band));
    }
    return table;
  }

  private String held(int lines, int band) {
    List<Claim> claims =
        bugs.stream()
            .flatMap(each -> each.claims().stream())
            .filter(claim -> claim.lines() == lines)
            .filter(claim -> (int) (BANDS * calibration.chance(claim.share())) == band)
            .toList();
    return claims.stream().filter(Claim::holds).count() + " of " + claims.size();
  }

  private static Map<String, List<LeftOut>> groups(
      List<LeftOut> bugs, Function<LeftOut, String> name) {
    return bugs.stream()
        .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
  }

  private static String lines(List<LeftOut> some, Function<LeftOut, FaultRank> rank) {
    return top(some, each -> rank.apply(each).line(), 1, 3, 5, 10);
  }

  private static String top(List<LeftOut> some, ToDoubleFunction<LeftOut> rank, int... limits) {
    return IntStream.of(limits)
        .mapToLong(n -> some.stream().filter(each -> rank.applyAsDouble(each) <= n).count())
        .mapToObj(Long::toString)
        .collect(Collectors.joining("/"));
  }

  private static String share(List<LeftOut> some, int limit) {
    double n = some.size();
    double found = some.stream().filter(each -> each.learned().line() <= limit).count();
    double centre = (found + Z * Z / 2) / (n + Z * Z);
    double margin = Z * Math.sqrt(found * (n - found) / n + Z * Z / 4) / (n + Z * Z);
    return String.format(
        Locale.ROOT,
        "%.1f%% (%.1f to %.1f)",
        100 * found / n,
        100 * (centre - margin),
        100 * (centre + margin));
  }

  private static String cell(double rank) {
    return Double.isFinite(rank) ? Double.toString(rank) : "";
  }
}
