package dev.faultline.sbfl;

import dev.faultline.spectra.Api;

/**
 * The four counts behind a score. In the count spectrum, {@code ef} and {@code ep} are executions.
 *
 * @param ef failing rows that hold the element
 * @param ep passing rows that hold it
 * @param nf failing rows that do not
 * @param np passing rows that do not
 */
@Api
public record Tally(long ef, long ep, long nf, long np) {}
