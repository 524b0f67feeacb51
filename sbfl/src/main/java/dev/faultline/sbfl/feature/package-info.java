/** The kinds of evidence that the hybrid weighs, one class each. None knows its weight. */
@NullMarked
package dev.faultline.sbfl.feature;

import org.jspecify.annotations.NullMarked;
