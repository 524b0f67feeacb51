package dev.faultline.engine.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to analyze.
 *
 * @param focusFailures slice only the passing tests that can change a suspect's score
 * @param assertionMethods globs on {@code pkg.Class#method}
 * @param watchlist where to put what a run for values needs; null if there will be none
 */
public record AnalysisOptions(
    int jobs,
    boolean deleteTraces,
    boolean focusFailures,
    boolean defUse,
    List<String> assertionMethods,
    @Nullable Watchlist watchlist) {}
