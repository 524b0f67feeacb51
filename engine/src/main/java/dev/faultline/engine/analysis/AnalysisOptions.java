package dev.faultline.engine.analysis;

import dev.faultline.slicer.library.UserModels;

/**
 * How to analyze.
 *
 * @param focusFailures slice only the passing tests that share a class with a failure
 */
public record AnalysisOptions(
    int jobs,
    boolean deleteTraces,
    boolean focusFailures,
    boolean defUse,
    UserModels models,
    RecordedTests recorded) {
  /** For a few classes, whose def-use coverage nobody can use. */
  public AnalysisOptions focused(boolean on) {
    return new AnalysisOptions(jobs, deleteTraces, on, /* defUse= */ false, models, recorded);
  }
}
