package dev.faultline.spectra.importer;

import java.util.Locale;

/** What {@code faultline import} can read. */
public enum ImportFormat {
  GZOLTAR,
  /** Execution data, or an XML report if the file's name says so. */
  JACOCO,
  JACOCO_XML,
  LCOV,
  CSV;

  /** The spelling in options. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
