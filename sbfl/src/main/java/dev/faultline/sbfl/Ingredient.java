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
  /** How many lines lie on the dependence chain from the failure to it. */
  DISTANCE,
  /** How near it is to the top of the stack trace. */
  STACK_TRACE,
  /** How many lines of its method the failing tests ran. */
  METHOD_SIZE;

  /** The spelling in outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
