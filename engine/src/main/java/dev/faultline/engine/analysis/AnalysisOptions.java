package dev.faultline.engine.analysis;

import dev.faultline.slicer.library.UserModels;
import org.jspecify.annotations.Nullable;

/**
 * How to analyze.
 *
 * @param focusFailures slice only the passing tests that share a class with a failure
 * @param watchlist where to put what a run for values needs; null if there will be none
 */
public record AnalysisOptions(
    int jobs,
    boolean deleteTraces,
    boolean focusFailures,
    boolean defUse,
    UserModels models,
    @Nullable Watchlist watchlist) {
  public AnalysisOptions focused(boolean on) {
    return new AnalysisOptions(jobs, deleteTraces, on, defUse, models, watchlist);
  }
}
