package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.evolution.ChangeKind;
import dev.faultline.studies.evolution.CoverageDiff;
import dev.faultline.studies.evolution.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Coverage along a line of commits. */
public final class HistoryPage {
  private static final String BARS = "▁▂▃▄▅▆▇█";
  private static final int SUBJECT_WIDTH = 48;

  private HistoryPage() {}

  public static Page of(History history) {
    List<History.Entry> commits = history.commits();
    List<CoverageDiff> diffs =
        commits.stream().flatMap(entry -> Stream.ofNullable(entry.diff())).toList();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.table(
            "Commits",
            diffs.stream().anyMatch(CoverageDiff::occluded)
                ? "A star marks a change that the total hides."
                : "",
            List.of("commit", "changes", "total", "patch", "checked", "gained", "lost", "subject"),
            commits.stream().map(HistoryPage::commit)));
    if (!diffs.isEmpty()) {
      blocks.add(trends(commits));
      blocks.add(
          Block.table(
              "Patch coverage",
              "Commits that add or change no executable line are in no bin.",
              List.of("covered", "commits"),
              history.patchBins().entrySet().stream()
                  .map(bin -> row(bin.getKey(), bin.getValue()))));
      blocks.add(kinds(commits));
      blocks.add(DiffPage.breakdown("What changed coverage", diffs));
    }
    blocks.add(
        Block.list(
            "Lines that flip",
            "Unchanged lines that went from covered to not, or back, as numbered in the last commit.",
            List.of("flips", "line"),
            history.flips().stream().map(flip -> row(flip.flips(), flip.line()))));
    blocks.add(
        Block.list(
            "Flaky coverage",
            "Some runs of the same commit covered these lines, and others did not.",
            List.of("commit", "file", Block.LINE_LIST),
            commits.stream()
                .flatMap(
                    entry ->
                        Cells.byFile(entry.flaky())
                            .map(file -> row(entry.commit().shortId(), file.stream())))));
    blocks.add(
        Block.list(
            "Commits with trouble",
            "",
            List.of("commit", "trouble"),
            commits.stream()
                .filter(entry -> entry.skipped() != null || entry.failedTests() > 0)
                .map(entry -> row(entry.commit().shortId(), trouble(entry)))));
    return new Page("Coverage history", blocks);
  }

  private static String trouble(History.Entry entry) {
    return entry.skipped() == null
        ? Numbers.count(entry.failedTests(), "failing test")
        : "skipped: " + PlainText.line(entry.skipped(), 200);
  }

  private static List<String> commit(History.Entry entry) {
    CoverageDiff diff = entry.diff();
    String id = entry.commit().shortId();
    String subject = PlainText.line(entry.commit().subject(), SUBJECT_WIDTH);
    if (diff == null) {
      String role = entry.skipped() == null ? "(base)" : "(skipped)";
      return row(id, role, Cells.share(entry.total()), "", "", "", "", subject);
    }
    return row(
        id,
        entry.kind() + (diff.occluded() ? " *" : ""),
        Cells.share(entry.total()),
        Cells.share(diff.patch()),
        Cells.share(diff.checkedPatch()),
        diff.existing().gained(),
        diff.existing().lost(),
        subject);
  }

  private static Block trends(List<History.Entry> commits) {
    return Block.table(
        "Trends",
        "One bar for each commit, between the lowest and the highest value; a dot where there is none.",
        List.of("measure", "lowest", "highest", "commits"),
        Stream.of(
                trend("total", commits, History.Entry::total),
                trend(
                    "patch", commits, entry -> entry.diff() == null ? null : entry.diff().patch()),
                trend(
                    "checked patch",
                    commits,
                    entry -> entry.diff() == null ? null : entry.diff().checkedPatch()))
            .flatMap(Optional::stream));
  }

  private static Optional<List<String>> trend(
      String name, List<History.Entry> commits, Function<History.Entry, @Nullable Ratio> measure) {
    List<Optional<Double>> values =
        commits.stream().map(entry -> Optional.of(entry).map(measure).map(Ratio::percent)).toList();
    List<Double> known = values.stream().flatMap(Optional::stream).toList();
    if (known.isEmpty()) {
      return Optional.empty();
    }
    double low = Collections.min(known);
    double high = Collections.max(known);
    StringBuilder line = new StringBuilder();
    for (Optional<Double> value : values) {
      line.append(
          value
              .map(percent -> high == low ? percent / 100 : (percent - low) / (high - low))
              .map(height -> BARS.charAt((int) Math.round(height * (BARS.length() - 1))))
              .orElse('·'));
    }
    return Optional.of(row(name, Cells.percent(low), Cells.percent(high), line));
  }

  private static Block kinds(List<History.Entry> commits) {
    return Block.table(
        "Effect on unchanged code",
        "Commits by what they change, and by whether more or fewer unchanged lines are covered after.",
        List.of("changes", "more", "as many", "fewer"),
        Arrays.stream(ChangeKind.values())
            .map(kind -> row(kind, Stream.of(1, 0, -1).map(sign -> count(commits, kind, sign)))));
  }

  private static long count(List<History.Entry> commits, ChangeKind kind, int sign) {
    return commits.stream()
        .filter(entry -> entry.kind() == kind)
        .flatMap(entry -> Stream.ofNullable(entry.diff()))
        .filter(diff -> Integer.signum(diff.existing().gained() - diff.existing().lost()) == sign)
        .count();
  }
}
