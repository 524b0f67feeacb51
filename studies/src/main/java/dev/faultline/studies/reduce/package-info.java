/** Subsets of a test suite that keep its coverage, or as much of it as a budget allows. */
@NullMarked
package dev.faultline.studies.reduce;

import org.jspecify.annotations.NullMarked;
