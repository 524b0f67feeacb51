package dev.faultline.report.export;

import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** One ranking as a summary that fits a comment on a pull request. */
final class MarkdownSummary {
  private MarkdownSummary() {}

  static void write(TopSuspects top, Writer out) throws IOException {
    MarkdownPage page = new MarkdownPage(top.result, top.sources::link);
    List<Row> failed = top.census.failed();
    page.failures(failed);
    ProvedHunk.proofsOf(failed).forEach((proof, tests) -> page.proof(proof, tests.size()));
    if (top.suspects.isEmpty()) {
      page.paragraph(failed.isEmpty() ? top.result.withoutFailures() : "No line is suspect.");
    } else {
      page.paragraph("### Top suspects (" + top.method() + ")");
      page.suspects(top.suspects, top::isChanged);
      top.suspects.stream()
          .map(top::chainTo)
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(chain -> page.chain("###", chain));
    }
    out.write(page.finish());
  }
}
