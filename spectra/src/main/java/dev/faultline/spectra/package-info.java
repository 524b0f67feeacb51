/** What a run found out: the elements, one row per test, and the sets of elements in each row. */
@NullMarked
package dev.faultline.spectra;

import org.jspecify.annotations.NullMarked;
