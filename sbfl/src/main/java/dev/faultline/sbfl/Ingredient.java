package dev.faultline.sbfl;

import java.util.Locale;

/** One kind of evidence in the hybrid ranking. An ablation leaves one out at a time. */
public enum Ingredient {
  /** The formula's score, from the slice, relevant and hit matrices together. */
  SPECTRA,
  /** Whether the check that failed depends on the line. */
  FAILED_CHECK,
  /** How many checks that held in the same test depend on it too. */
  HELD_CHECKS,
  /** How long the dependence chain from the failure to it is. */
  DISTANCE,
  /** Whether it caused the exception, or only passed it on or put it into words. */
  STACK_TRACE,
  /** Whether its method has more than one line. */
  METHOD_SIZE,
  /** How many tokens it has. */
  LINE_SIZE,
  /** Whether the failing test is named after its class and its method. */
  TEST_NAME,
  /** How many failures it cannot explain. */
  COMMON_CAUSE;

  /** The spelling in outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
