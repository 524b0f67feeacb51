package dev.faultline.engine.analysis;

import dev.faultline.slicer.library.UserModels;

/**
 * How to analyze.
 *
 * @param focusFailures slice only the passing tests that share a class with a failure
 * @param fewClasses whether only some of the test classes run
 * @param rowsOnly whether nobody will ask for the coverage of methods and branches
 */
public record AnalysisOptions(
    int jobs,
    boolean deleteTraces,
    boolean focusFailures,
    boolean fewClasses,
    boolean rowsOnly,
    boolean defUse,
    UserModels models,
    RecordedTests recorded,
    CodeCache cache) {
  /** For a few classes, whose def-use coverage nobody can use. */
  public AnalysisOptions focused(boolean on) {
    return new AnalysisOptions(
        jobs,
        deleteTraces,
        on,
        /* fewClasses= */ true,
        rowsOnly,
        /* defUse= */ false,
        models,
        recorded,
        cache);
  }

  /** For a further run of a few tests, of which only the rows are wanted. */
  public AnalysisOptions again(RecordedTests wanted) {
    return new AnalysisOptions(
        jobs,
        /* deleteTraces= */ true,
        /* focusFailures= */ false,
        /* fewClasses= */ true,
        /* rowsOnly= */ true,
        /* defUse= */ false,
        models,
        wanted,
        cache);
  }
}
