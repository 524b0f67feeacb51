/** The stored result: one file of compressed, checksummed sections. */
@NullMarked
package dev.faultline.spectra.store;

import org.jspecify.annotations.NullMarked;
