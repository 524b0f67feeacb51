/** Slices the tests of one JVM's trace, in parallel, while the trace is still being written. */
@NullMarked
package dev.faultline.slicer;

import org.jspecify.annotations.NullMarked;
