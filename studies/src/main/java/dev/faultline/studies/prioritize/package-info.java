/** Greedy orders of a test suite, as in Horváth et al. */
@NullMarked
package dev.faultline.studies.prioritize;

import org.jspecify.annotations.NullMarked;
