/** Starts processes and measures what they use. */
@NullMarked
package dev.faultline.benchmarks.process;

import org.jspecify.annotations.NullMarked;
