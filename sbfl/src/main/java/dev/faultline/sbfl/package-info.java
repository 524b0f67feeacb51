/** Spectrum-based fault localization: formulas, rankings, ties and accuracy measures. */
@NullMarked
package dev.faultline.sbfl;

import org.jspecify.annotations.NullMarked;
