/** A row's failure in parts. This is the one place that reads them from its text. */
@NullMarked
package dev.faultline.spectra.failure;

import org.jspecify.annotations.NullMarked;
