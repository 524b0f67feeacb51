package dev.faultline.spectra.importer;

import java.util.function.IntUnaryOperator;

/** The code that {@link JacocoExecImportTest} records. That test names its lines. */
final class Magnitude implements IntUnaryOperator {
  @Override
  public int applyAsInt(int value) {
    if (value < 0) {
      return -value;
    }
    return value;
  }
}
