package dev.faultline.report.export;

import dev.faultline.sbfl.Evidence;
import java.util.Locale;

/** What {@code faultline export} can write. */
public enum ExportFormat {
  JSONL("tests.jsonl"),
  CSV("matrix.csv"),
  GZOLTAR("sfl/txt"),
  SARIF("faultline.sarif"),
  MARKDOWN("summary.md"),
  DOT("dependences.dot"),
  LCOV("lcov.info"),
  JACOCO_XML("jacoco.xml"),
  COBERTURA("cobertura.xml"),
  COVERALLS("coveralls.json");

  private final String usualName;

  ExportFormat(String usualName) {
    this.usualName = usualName;
  }

  /** The hybrid where the format lists suspects, and hit where it holds a matrix or coverage. */
  public Evidence defaultEvidence() {
    return this == SARIF || this == MARKDOWN || this == DOT ? Evidence.HYBRID : Evidence.HIT;
  }

  /** Its name inside a directory. */
  String usualName() {
    return usualName;
  }

  /** The spelling in options. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
