/** Reads other tools' coverage into a result whose rows have hit sets and no slices. */
@NullMarked
package dev.faultline.spectra.importer;

import org.jspecify.annotations.NullMarked;
