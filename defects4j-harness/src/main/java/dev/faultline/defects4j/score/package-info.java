/** Ranks stored results against the ground truth, and writes the tables and plots. */
@NullMarked
package dev.faultline.defects4j.score;

import org.jspecify.annotations.NullMarked;
