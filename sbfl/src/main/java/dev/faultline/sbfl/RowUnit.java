package dev.faultline.sbfl;

import dev.faultline.spectra.Api;
import java.util.Locale;

/** What one row of the matrix stands for. */
@Api
public enum RowUnit {
  TEST,
  /** One criterion, with its own slice and verdict. A test without any stays one row. */
  ASSERTION;

  /** The spelling in options and outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
