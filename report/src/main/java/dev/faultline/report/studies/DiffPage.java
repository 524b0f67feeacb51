package dev.faultline.report.studies;

import static dev.faultline.report.studies.Cells.row;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.studies.evolution.CoverageDiff;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What a change did to coverage. */
public final class DiffPage {
  private static final List<String> FILE_LINES = List.of("file", Block.LINE_LIST);

  private DiffPage() {}

  public static Page of(CoverageDiff diff) {
    CoverageDiff.Lines lines = diff.lines();
    return new Page(
        "Coverage change",
        List.of(
            Block.table(
                "Summary",
                summary(diff),
                List.of("lines", "covered"),
                Stream.of(
                    row("patch", Cells.share(diff.patch())),
                    row("patch, checked", Cells.share(diff.checkedPatch())),
                    row("total before", Cells.share(diff.before())),
                    row("total after", Cells.share(diff.after())))),
            breakdown("Breakdown", List.of(diff)),
            Block.list(
                "New lines that are not covered", "", FILE_LINES, Cells.byFile(lines.uncovered())),
            Block.list(
                "New lines that run unchecked", "", FILE_LINES, Cells.byFile(lines.unchecked())),
            Block.list(
                "Unchanged lines that lost coverage", "", FILE_LINES, Cells.byFile(lines.lost())),
            Block.list(
                "Unchanged lines that gained coverage",
                "",
                FILE_LINES,
                Cells.byFile(lines.gained())),
            Block.list(
                "Renamed files",
                "",
                List.of("from", "to"),
                diff.renames().entrySet().stream()
                    .map(file -> row(file.getKey(), file.getValue()))),
            Block.list(
                "Files without a source",
                "Each counts as unchanged if its executable lines have the same numbers, and as"
                    + " rewritten if not.",
                "file",
                diff.withoutSource())));
  }

  /** The six ways in which coverage changes, summed over some changes. */
  static Block breakdown(String title, List<CoverageDiff> diffs) {
    Map<String, ToIntFunction<CoverageDiff>> ways = new LinkedHashMap<>();
    ways.put("added, covered", diff -> diff.patch().covered());
    ways.put("added, not covered", diff -> diff.patch().total() - diff.patch().covered());
    ways.put("deleted, was covered", diff -> diff.deleted().covered());
    ways.put("deleted, was not covered", diff -> diff.deleted().total() - diff.deleted().covered());
    ways.put("unchanged, gained coverage", diff -> diff.existing().gained());
    ways.put("unchanged, lost coverage", diff -> diff.existing().lost());
    return Block.table(
        title,
        "",
        List.of("change", "lines"),
        ways.entrySet().stream()
            .map(way -> row(way.getKey(), diffs.stream().mapToInt(way.getValue()).sum())));
  }

  private static String summary(CoverageDiff diff) {
    StringJoiner text = new StringJoiner(" ");
    if (diff.patch().total() == 0) {
      text.add("The patch is empty: no executable line was added or changed.");
    } else if (diff.checkedPatch() == null) {
      text.add("The new result holds no slices, so checked coverage is unknown.");
    }
    int gained = diff.existing().gained();
    int lost = diff.existing().lost();
    if (diff.occluded()) {
      text.add("The total stands still, which hides a change.");
    }
    if (gained + lost > 0) {
      text.add(
          "In unchanged code, %s gained coverage and %d lost it."
              .formatted(Numbers.count(gained, "line"), lost));
    }
    return text.toString();
  }
}
