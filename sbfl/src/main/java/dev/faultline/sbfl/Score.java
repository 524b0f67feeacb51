package dev.faultline.sbfl;

/** A suspiciousness, and the counts that are shown beside it. */
record Score(double value, Tally tally) {}
