package dev.faultline.sbfl.formula;

import dev.faultline.sbfl.Tally;

/** A suspiciousness, and the counts that are shown beside it. */
public record Score(double value, Tally tally) {}
