package dev.faultline.defects4j.score;

import dev.faultline.defects4j.Attempt.Ending;
import dev.faultline.defects4j.MarkdownTable;
import dev.faultline.defects4j.Scope;
import dev.faultline.sbfl.Evidence;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures of an experiment, in Markdown: for each project, then for all together. */
final class ScoreSummary {
  private ScoreSummary() {}

  static String of(Sample all, Scoring scoring) {
    StringBuilder text = new StringBuilder("# Defects4J\n\n");
    text.append("Ties count at their ")
        .append(scoring.ties().name().toLowerCase(Locale.ROOT))
        .append(" rank. The pure spectra have one row per ")
        .append(scoring.rows().name().toLowerCase(Locale.ROOT))
        .append(
            ".\nThe mean rank is over the faults found. Every other figure is over all bugs.\n");
    List<String> projects = all.bugs().stream().map(bug -> bug.bug().project()).distinct().toList();
    for (String project : projects) {
      text.append(section(project, all.where(bug -> bug.bug().project().equals(project))));
    }
    if (projects.size() > 1) {
      text.append(section("All projects", all));
    }
    return text.toString();
  }

  private static String section(String title, Sample sample) {
    return String.join(
        "\n",
        "\n## " + title + "\n",
        facts(sample).toString(),
        ranks(sample, "spectrum", Technique.USUAL, Technique::evidence).toString(),
        ranks(
                sample,
                "hybrid without",
                Technique.ABLATIONS,
                ablation -> String.valueOf(ablation.without()))
            .toString(),
        comparisons(sample).toString());
  }

  private static MarkdownTable facts(Sample sample) {
    MarkdownTable table = new MarkdownTable("bugs", sample.size());
    for (Ending ending : Ending.values()) {
      List<BugScore> bugs = sample.where(bug -> bug.attempt().ending() == ending).bugs();
      if (!bugs.isEmpty()) {
        table.add("status " + ending.label(), bugs.size() + (ending == Ending.OK ? "" : ids(bugs)));
      }
    }
    for (Scope scope : List.of(Scope.RELEVANT, Scope.FAILED)) {
      int narrowed = sample.where(bug -> bug.attempt().scope() == scope).size();
      if (narrowed > 0) {
        table.add(
            "run with the "
                + (scope == Scope.FAILED ? "failing classes" : "relevant tests")
                + " only",
            narrowed);
      }
    }
    table.add("scored by published labels", sample.count(facts -> facts.truth().equals("labels")));
    table.add("fault ran", sample.count(BugFacts::faultRan));
    table.add("fault in a failing slice", sample.count(BugFacts::inSlice));
    table.add("fault in a failing relevant or inherited set", sample.count(BugFacts::inRelevant));
    table.add(
        "one faulty statement, in every failing slice", sample.count(BugFacts::meetsAssumptions));
    OptionalDouble ratio =
        sample.facts().stream().flatMapToDouble(facts -> facts.sliceRatio().stream()).average();
    table.add("mean slice ratio p", number("%.3f", ratio));
    OptionalDouble seconds =
        Sample.median(
            sample.where(bug -> bug.facts().isPresent()).bugs().stream()
                .mapToDouble(bug -> bug.attempt().seconds()));
    table.add("median seconds per bug, to run and slice", number("%.1f", seconds));
    return table;
  }

  private static String ids(List<BugScore> bugs) {
    Stream<String> names = bugs.stream().map(bug -> bug.bug().toString());
    return bugs.size() > 5 ? "" : names.collect(Collectors.joining(", ", " (", ")"));
  }

  private static MarkdownTable ranks(
      Sample sample, String title, List<Technique> techniques, Function<Technique, Object> name) {
    MarkdownTable table =
        new MarkdownTable(
            title, "formula", "Top-1", "Top-3", "Top-5", "Top-10", "found", "mean", "median",
            "EXAM");
    for (Technique technique : techniques) {
      table.add(
          name.apply(technique),
          technique.formula(),
          sample.top(1, technique),
          sample.top(3, technique),
          sample.top(5, technique),
          sample.top(10, technique),
          sample.found(technique),
          number("%.1f", sample.meanRank(technique)),
          number("%.1f", sample.medianRank(technique)),
          number("%.4f", sample.exam(technique)));
    }
    return table;
  }

  private static MarkdownTable comparisons(Sample sample) {
    MarkdownTable table =
        new MarkdownTable(
            "against hit", "formula", "wins", "ties", "losses", "Wilcoxon p", "rank-biserial r");
    for (Technique technique : Technique.USUAL) {
      if (technique.evidence() != Evidence.HIT && technique.evidence() != Evidence.COUNT) {
        PairedComparison comparison = sample.againstHit(technique);
        table.add(
            technique.evidence(),
            technique.formula(),
            comparison.wins(),
            comparison.ties(),
            comparison.losses(),
            String.format(Locale.ROOT, "%.2g", comparison.p()),
            String.format(Locale.ROOT, "%.2f", comparison.effect()));
      }
    }
    return table;
  }

  private static String number(String format, OptionalDouble value) {
    return value.isPresent() ? String.format(Locale.ROOT, format, value.getAsDouble()) : "-";
  }
}
