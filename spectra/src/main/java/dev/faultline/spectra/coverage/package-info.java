/** Coverage criteria, counted from a result. */
@NullMarked
package dev.faultline.spectra.coverage;

import org.jspecify.annotations.NullMarked;
