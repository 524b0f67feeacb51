package dev.faultline.report.export;

import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.ProofWords;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The lists and tables of the Markdown summaries. Users' text goes in only as code. */
final class MarkdownPage {
  private static final int LISTED = 10;
  private static final int STEPS = 30;
  private static final int WIDTH = 200;

  private final Result result;
  private final SourceLines sources;
  private final Function<Location, String> links;
  private final StringBuilder text = new StringBuilder();

  /** Starts with the outcomes. */
  MarkdownPage(Result result, Function<Location, String> links) {
    this.result = result;
    this.links = links;
    sources = new SourceLines(result);
    paragraph("## Faultline: " + Census.of(result).outcomes());
    list(
        result.problems().stream()
            .map(problem -> "**Problem:** " + Markdown.code(PlainText.line(problem, 3 * WIDTH)))
            .toList());
  }

  void paragraph(String markdown) {
    text.append(markdown).append("\n\n");
  }

  void failures(List<Row> failed) {
    list(
        failed.stream()
            .map(row -> (code(row.id()) + " " + code(FailedTest.heading(row))).strip())
            .toList());
  }

  /** Nothing for tests that were not tried against a revision. */
  void proof(Proof proof, int tests) {
    if (!proof.wasTried()) {
      return;
    }
    ProofWords words = new ProofWords(proof, tests, MarkdownPage::code);
    paragraph("**" + words.headline() + "**");
    for (Hunk hunk : proof.reversal().causes().stream().limit(LISTED).toList()) {
      paragraph(code(ProofWords.heading(hunk)));
      // Each line starts with its sign, so none can end the block.
      List<String> lines = ProofWords.diff(hunk, LISTED);
      if (!lines.isEmpty()) {
        text.append("```diff\n");
        lines.forEach(
            line -> text.append(PlainText.noLogCommand(PlainText.line(line, WIDTH))).append('\n'));
        paragraph("```");
      }
    }
    words.firstDifference().ifPresent(this::paragraph);
    list(words.notes());
  }

  void suspects(List<Suspect> suspects, Predicate<Location> changed) {
    row("Rank", "Score", "Failed", "Passed", "Line", "Source");
    row("--:", "--:", "--:", "--:", ":--", ":--");
    for (Suspect suspect : suspects) {
      row(
          Numbers.rank(suspect.rank()),
          Numbers.score(suspect.score()),
          Numbers.grouped(suspect.tally().ef()),
          Numbers.grouped(suspect.tally().ep()),
          link(suspect.location(), changed.test(suspect.location())),
          code(sources.text(suspect.location())));
    }
    text.append('\n');
  }

  /** Under a heading that starts with these marks. */
  void chain(String heading, Chain chain) {
    paragraph(
        heading + " From " + code(chain.test().id()) + " back to " + link(chain.end(), false));
    row("Dependence", "Line", "Source");
    row(":--", ":--", ":--");
    int last = chain.steps().size() - 1;
    for (int position = 0; position <= last; position++) {
      ChainStep step = chain.steps().get(position);
      if (position < STEPS / 2 || position > last - STEPS / 2) {
        String link = step.folded() > 0 ? "" : link(step.location(), step.changed());
        row(code(step.description()), link, code(sources.text(step.location())));
      } else if (position == STEPS / 2) {
        row(Numbers.count(last + 1L - STEPS, "more step"), "", "");
      }
    }
    text.append('\n');
  }

  /** The whole page, which ends with the statuses, the warnings and the slice ratio. */
  String finish() {
    list(
        Stream.concat(Census.of(result).statuses().stream(), result.warnings().stream())
            .map(note -> Markdown.code(PlainText.line(note, 3 * WIDTH)))
            .toList());
    RunSummary.sliceRatio(result).ifPresent(ratio -> text.append(ratio).append('\n'));
    return text.toString();
  }

  String link(Location line, boolean changed) {
    return Markdown.code(links.apply(line)) + (changed ? " **changed**" : "");
  }

  static String code(String text) {
    return Markdown.code(PlainText.line(text, WIDTH));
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
}
