/**
 * One run of one test, kept whole: its statement instances, their values and the dependences
 * between them. The other classes here are queries on a {@link
 * dev.faultline.spectra.recording.Recording}.
 */
@NullMarked
package dev.faultline.spectra.recording;

import org.jspecify.annotations.NullMarked;
