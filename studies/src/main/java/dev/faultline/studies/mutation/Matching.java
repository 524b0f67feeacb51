package dev.faultline.studies.mutation;

import java.util.List;
import java.util.Map;

/**
 * How far a result and PIT's report fit each other.
 *
 * @param tests the test methods in the study
 * @param unknownToFaultline PIT's names that match no test; their kills count for no suite
 * @param unknownToPit tests that ran a mutated line and that PIT never names; they are left out
 * @param mutants those that were killed by a named test, survived or were not covered
 * @param mutantsLeftOut the others, by PIT's status
 * @param mutantsOnUnknownLines mutants on a line that the result does not have
 */
public record Matching(
    int tests,
    List<String> unknownToFaultline,
    List<String> unknownToPit,
    int mutants,
    Map<String, Long> mutantsLeftOut,
    int mutantsOnUnknownLines) {}
