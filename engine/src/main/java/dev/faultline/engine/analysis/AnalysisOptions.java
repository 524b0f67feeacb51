package dev.faultline.engine.analysis;

import java.util.List;

/**
 * How to analyze.
 *
 * @param focusFailures slice only the passing tests that can change a suspect's score
 * @param assertionMethods globs on {@code pkg.Class#method}
 */
public record AnalysisOptions(
    int jobs,
    boolean deleteTraces,
    boolean focusFailures,
    boolean defUse,
    List<String> assertionMethods) {}
