package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import java.util.List;

/**
 * What a run shows that records nothing but outcomes.
 *
 * @param tests in the order they ran
 * @param problems why it is red or lacks tests, beyond those that failed
 */
public record Survey(List<TestOutcome> tests, List<String> problems) {}
