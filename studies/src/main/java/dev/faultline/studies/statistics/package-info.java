/** Correlation coefficients with their p-values. */
@NullMarked
package dev.faultline.studies.statistics;

import org.jspecify.annotations.NullMarked;
