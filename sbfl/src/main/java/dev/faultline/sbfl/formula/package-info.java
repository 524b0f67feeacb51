/** The matrices that a formula is applied to, and their column sums at each level. */
@NullMarked
package dev.faultline.sbfl.formula;

import org.jspecify.annotations.NullMarked;
