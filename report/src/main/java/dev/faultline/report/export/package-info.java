/** Formats for programs: rankings, spectra, coverage and dependence graphs. */
@NullMarked
package dev.faultline.report.export;

import org.jspecify.annotations.NullMarked;
