/** Turns a test's trace into a {@link dev.faultline.spectra.recording.Recording}. */
@NullMarked
package dev.faultline.slicer.recording;

import org.jspecify.annotations.NullMarked;
