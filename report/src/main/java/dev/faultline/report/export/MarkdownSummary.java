package dev.faultline.report.export;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** A summary that fits a comment on a pull request. */
final class MarkdownSummary {
  private static final int LISTED = 10;
  private static final int STEPS = 30;
  private static final int WIDTH = 200;

  private final TopSuspects findings;
  private final StringBuilder text = new StringBuilder();

  private MarkdownSummary(TopSuspects findings) {
    this.findings = findings;
  }

  static void write(TopSuspects findings, Writer out) throws IOException {
    out.append(new MarkdownSummary(findings).compose());
  }

  private StringBuilder compose() {
    text.append("## Faultline: ").append(findings.census.outcomes()).append("\n\n");
    List<Row> failed = findings.census.failed();
    list(
        failed.stream()
            .map(row -> (code(row.id()) + " " + code(FailedTest.heading(row))).strip())
            .toList());
    if (findings.suspects.isEmpty()) {
      text.append(
              failed.isEmpty() ? "No test failed, so no line is suspect." : "No line is suspect.")
          .append("\n\n");
    } else {
      suspects();
      findings.suspects.stream()
          .map(findings::chainTo)
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(this::chain);
    }
    list(
        findings.notes().stream()
            .map(note -> Markdown.code(PlainText.line(note, 3 * WIDTH)))
            .toList());
    RunSummary.sliceRatio(findings.result).ifPresent(ratio -> text.append(ratio).append('\n'));
    return text;
  }

  private void suspects() {
    text.append("### Top suspects (").append(findings.method()).append(")\n\n");
    row("Rank", "Score", "Failed", "Passed", "Line", "Source");
    row("--:", "--:", "--:", "--:", ":--", ":--");
    for (Suspect suspect : findings.suspects) {
      row(
          Numbers.rank(suspect.rank()),
          Numbers.score(suspect.score()),
          Numbers.grouped(suspect.tally().ef()),
          Numbers.grouped(suspect.tally().ep()),
          link(suspect.location()),
          source(suspect.location()));
    }
    text.append('\n');
  }

  private void chain(Chain chain) {
    int last = chain.steps().size() - 1;
    text.append("### From ")
        .append(code(chain.test().id()))
        .append(" back to ")
        .append(link(chain.steps().get(last).location()))
        .append("\n\n");
    row("Dependence", "Line", "Source");
    row(":--", ":--", ":--");
    for (int position = 0; position <= last; position++) {
      Location line = chain.steps().get(position).location();
      if (position < STEPS / 2 || position > last - STEPS / 2) {
        row(code(chain.steps().get(position).description()), link(line), source(line));
      } else if (position == STEPS / 2) {
        row(Numbers.count(last + 1L - STEPS, "more step"), "", "");
      }
    }
    text.append('\n');
  }

  private void list(List<String> items) {
    items.stream().limit(LISTED).forEach(item -> text.append("- ").append(item).append('\n'));
    if (items.size() > LISTED) {
      text.append("- and ").append(Numbers.grouped(items.size() - LISTED)).append(" more\n");
    }
    text.append(items.isEmpty() ? "" : "\n");
  }

  private void row(String... cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  private String link(Location line) {
    return Markdown.code(findings.sources.link(line));
  }

  private String source(Location line) {
    return code(findings.sources.text(line));
  }

  private static String code(String text) {
    return Markdown.code(PlainText.line(text, WIDTH));
  }
}
