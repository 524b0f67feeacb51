package dev.faultline.report.export;

import dev.faultline.report.terminal.DiagnosisText;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.Locale;

/** What {@code faultline diagnose} can write. A new format is one more constant. */
@SuppressWarnings("ImmutableEnumChecker") // The printers hold no state.
public enum DiagnosisFormat {
  TEXT(
      (diagnosis, result, sources, to) ->
          new DiagnosisText(result, sources, to).print(diagnosis, Integer.MAX_VALUE)),
  JSON((diagnosis, result, sources, to) -> DiagnosisJson.write(result, diagnosis, to.out())),
  MARKDOWN(
      (diagnosis, result, sources, to) -> DiagnosisMarkdown.write(result, diagnosis, to.out())),
  GITHUB(
      (diagnosis, result, sources, to) ->
          GithubCommands.write(Annotation.of(result, diagnosis), result, to.out())),
  GITLAB(
      (diagnosis, result, sources, to) ->
          GitlabCodeQuality.write(Annotation.of(result, diagnosis), result, to.out())),
  PATCH((diagnosis, result, sources, to) -> Patch.write(diagnosis, sources.workTrees(), to.out()));

  @FunctionalInterface
  private interface Printer {
    void write(Diagnosis diagnosis, Result result, SourceLines sources, Terminal to)
        throws IOException;
  }

  private final Printer printer;

  DiagnosisFormat(Printer printer) {
    this.printer = printer;
  }

  public void write(Diagnosis diagnosis, Result result, SourceLines sources, Terminal to)
      throws IOException {
    printer.write(diagnosis, result, sources, to);
  }

  /** The spelling in options. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
