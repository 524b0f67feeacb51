package dev.faultline.spectra;

/**
 * The def-use pairs of a run.
 *
 * @param defined the pairs whose definition ran at all
 * @param used the pairs whose use ran at all
 */
@Api
public record DefUse(Goals<DefUsePair> pairs, ElementSet defined, ElementSet used) {}
