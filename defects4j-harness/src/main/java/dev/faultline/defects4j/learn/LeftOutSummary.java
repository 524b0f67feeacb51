package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.MarkdownTable;
import dev.faultline.defects4j.Scope;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The tables of a training.
 *
 * @param learned under the model that has not seen the bug's project
 * @param untrained under weights that were set by reasoning
 * @param ablation as {@code learned}, with each ingredient left out before training
 */
record LeftOutSummary(
    List<BugFeatures> bugs,
    Map<Bug, FaultRank> learned,
    Map<Bug, FaultRank> untrained,
    Map<Bug, FaultRank> hit,
    Map<String, Map<Bug, FaultRank>> ablation) {
  /** The normal quantile for 95%. */
  private static final double Z = 1.96;

  String markdown() {
    MarkdownTable table =
        new MarkdownTable(
            "", "bugs", "hybrid", "untrained", "hit", "methods, hybrid", "methods, hit");
    bugs.stream()
        .map(bug -> bug.bug().project())
        .distinct()
        .forEach(project -> addRow(table, project, bug -> bug.bug().project().equals(project)));
    addRow(table, "whole suites", bug -> bug.scope() == Scope.ALL);
    addRow(table, "relevant tests", bug -> bug.scope() == Scope.RELEVANT);
    addRow(table, "failing classes", bug -> bug.scope() == Scope.FAILED);
    addRow(table, "all", bug -> true);
    MarkdownTable without = new MarkdownTable("trained without", "hybrid");
    ablation.forEach((ingredient, ranks) -> without.add(ingredient, lines(bugs, ranks)));
    return """
    # Each project left out

    A cell counts the faults within the first 1/3/5/10 lines, or 1/3/5 methods, with ties at their mean rank.

    %s
    Top-1 is %s and Top-10 is %s, with Wilson's 95%% intervals.

    %s"""
        .formatted(table, share(1), share(10), without);
  }

  String csv() {
    return bugs.stream()
        .map(BugFeatures::bug)
        .map(
            bug ->
                String.join(
                    ",",
                    bug.project(),
                    Integer.toString(bug.id()),
                    cell(rank(learned, bug).line()),
                    cell(rank(untrained, bug).line()),
                    cell(rank(hit, bug).line()),
                    cell(rank(learned, bug).method())))
        .collect(
            Collectors.joining("\n", "project,bug,hybrid,untrained,hit,hybrid_method\n", "\n"));
  }

  private void addRow(MarkdownTable table, String name, Predicate<BugFeatures> condition) {
    List<BugFeatures> some = bugs.stream().filter(condition).toList();
    if (!some.isEmpty()) {
      table.add(
          name,
          some.size(),
          lines(some, learned),
          lines(some, untrained),
          lines(some, hit),
          top(some, bug -> rank(learned, bug).method(), 1, 3, 5),
          top(some, bug -> rank(hit, bug).method(), 1, 3, 5));
    }
  }

  private static String lines(List<BugFeatures> some, Map<Bug, FaultRank> ranks) {
    return top(some, bug -> rank(ranks, bug).line(), 1, 3, 5, 10);
  }

  private static String top(List<BugFeatures> some, ToDoubleFunction<Bug> rank, int... limits) {
    return IntStream.of(limits)
        .mapToLong(n -> some.stream().filter(bug -> rank.applyAsDouble(bug.bug()) <= n).count())
        .mapToObj(Long::toString)
        .collect(Collectors.joining("/"));
  }

  private String share(int limit) {
    double n = bugs.size();
    double found = learned.values().stream().filter(rank -> rank.line() <= limit).count();
    double centre = (found + Z * Z / 2) / (n + Z * Z);
    double margin = Z * Math.sqrt(found * (n - found) / n + Z * Z / 4) / (n + Z * Z);
    return String.format(
        Locale.ROOT,
        "%.1f%% (%.1f to %.1f)",
        100 * found / n,
        100 * (centre - margin),
        100 * (centre + margin));
  }

  private static FaultRank rank(Map<Bug, FaultRank> ranks, Bug bug) {
    return Objects.requireNonNull(ranks.get(bug));
  }

  private static String cell(double rank) {
    return Double.isFinite(rank) ? Double.toString(rank) : "";
  }
}
