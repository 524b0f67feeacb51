package dev.faultline.report.export;

import java.util.Locale;

/** What {@code faultline export} can write. */
public enum ExportFormat {
  JSONL;

  /** The spelling in options. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
