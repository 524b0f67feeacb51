/** Runs tests once more to record them, and gives their rows the slices and values of that run. */
@NullMarked
package dev.faultline.engine.recording;

import org.jspecify.annotations.NullMarked;
