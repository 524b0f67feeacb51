package dev.faultline.spectra.store;

import dev.faultline.spectra.Api;

/**
 * A piece of a stored result that a reader can do without. One that is left out reads as empty.
 * Elements, tests, hit sets, builds and warnings are always read.
 */
@Api
public enum Part {
  COUNTS,
  /** Each test's slice, relevant and inherited sets. */
  SLICES,
  /** The criteria of failed tests. */
  FAILED_CRITERIA,
  /** The criteria of all other tests: most of a result. */
  PASSED_CRITERIA,
  CHAINS,
  SOURCES,
  /** Methods, branches, def-use pairs, and which lines are generated. */
  STRUCTURE
}
