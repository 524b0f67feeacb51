package dev.faultline.spectra;

/** How a test ended. A skipped test is listed, but is no row of any matrix. */
@Api
public enum Outcome {
  PASSED,
  FAILED,
  SKIPPED
}
