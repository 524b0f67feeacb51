package dev.faultline.report.export;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The diagnosis as a job summary. */
final class DiagnosisMarkdown {
  /** GitHub refuses a summary of more than a megabyte. */
  private static final int GROUPS = 20;

  private DiagnosisMarkdown() {}

  static void write(Result result, Diagnosis diagnosis, Writer out) throws IOException {
    MarkdownPage page = new MarkdownPage(result, line -> Annotation.link(line, result));
    List<FailureGroup> groups = diagnosis.groups();
    for (int i = 0; i < Math.min(GROUPS, groups.size()); i++) {
      page.paragraph("### " + diagnosis.title(i));
      group(groups.get(i), diagnosis.since(), page);
    }
    if (groups.size() > GROUPS) {
      page.paragraph("And " + Numbers.count(groups.size() - GROUPS, "more group") + ".");
    }
    if (groups.isEmpty()) {
      page.paragraph(result.withoutFailures());
    }
    out.write(page.finish());
  }

  private static void group(FailureGroup group, String since, MarkdownPage page) {
    page.failures(group.rows());
    FailureVerdict verdict = group.verdict();
    page.paragraph(
        ("Verdict: **" + verdict.kind().label() + "** " + MarkdownPage.code(verdict.reason()))
            .strip());
    Location state = verdict.pollutingLine();
    if (!verdict.polluter().isEmpty()) {
      page.paragraph(
          "Polluter: "
              + MarkdownPage.code(verdict.polluter())
              + (state == null ? "" : ", which left the state at " + page.link(state, false)));
    }
    page.proof(group.proof(), group.tests().size());
    String changes = group.changesInWords(MarkdownPage.code(since));
    if (!changes.isEmpty()) {
      page.paragraph(changes);
    }
    if (group.suspects().isEmpty()) {
      page.paragraph("No line is suspect.");
    } else {
      page.suspects(group.ranking(), group::isChanged);
      group.firstChain().ifPresent(chain -> page.chain("####", chain));
    }
  }
}
