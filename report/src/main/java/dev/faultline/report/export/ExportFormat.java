package dev.faultline.report.export;

import static dev.faultline.sbfl.Evidence.HIT;
import static dev.faultline.sbfl.Evidence.HYBRID;

import dev.faultline.sbfl.Evidence;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** What {@code faultline export} can write. A new format is one more constant. */
@SuppressWarnings("ImmutableEnumChecker") // The printers hold no state.
public enum ExportFormat {
  JSONL("tests.jsonl", HIT, (export, result, out) -> JsonLines.write(result, out)),
  CSV(
      "matrix.csv",
      HIT,
      (export, result, out) -> CsvMatrix.write(result, export.matrix(result), out)),
  GZOLTAR(
      "sfl/txt",
      HIT,
      (export, result, out) -> {
        throw new InputException("GZoltar's format is several files. Name a directory with --to.");
      }),
  SARIF(
      "faultline.sarif",
      HYBRID,
      (export, result, out) -> new Sarif(export.suspects(result), export.version()).write(out)),
  MARKDOWN(
      "summary.md",
      HYBRID,
      (export, result, out) -> MarkdownSummary.write(export.suspects(result), out)),
  DOT(
      "dependences.dot",
      HYBRID,
      (export, result, out) -> DotGraph.write(export.suspects(result), out)),
  LCOV("lcov.info", HIT, (export, result, out) -> Lcov.write(export.coverage(result), out)),
  JACOCO_XML(
      "jacoco.xml", HIT, (export, result, out) -> JacocoXml.write(export.coverage(result), out)),
  COBERTURA(
      "cobertura.xml",
      HIT,
      (export, result, out) -> Cobertura.write(export.coverage(result), export.version(), out)),
  COVERALLS(
      "coveralls.json",
      HIT,
      (export, result, out) -> Coveralls.write(export.coverage(result), out));

  @FunctionalInterface
  private interface Printer {
    void write(Export export, Result result, Writer out) throws IOException;
  }

  private final String usualName;
  private final Evidence defaultEvidence;
  private final Printer printer;

  ExportFormat(String usualName, Evidence defaultEvidence, Printer printer) {
    this.usualName = usualName;
    this.defaultEvidence = defaultEvidence;
    this.printer = printer;
  }

  /** The hybrid where the format lists suspects, and hit where it holds a matrix or coverage. */
  public Evidence defaultEvidence() {
    return defaultEvidence;
  }

  /** Its name inside a directory. */
  String usualName() {
    return usualName;
  }

  void write(Export export, Result result, Writer out) throws IOException {
    printer.write(export, result, out);
  }

  /** The spelling in options. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
