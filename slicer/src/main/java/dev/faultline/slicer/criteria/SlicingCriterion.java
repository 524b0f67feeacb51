package dev.faultline.slicer.criteria;

import dev.faultline.spectra.Criterion;

/**
 * A check that the test made. Instances of one statement with one verdict are one criterion.
 *
 * @param line the id of its line in the outermost test method
 */
public record SlicingCriterion(Criterion.Kind kind, int line, boolean held) {}
