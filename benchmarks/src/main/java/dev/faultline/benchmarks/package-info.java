/** The {@code faultline-bench} command. */
@NullMarked
package dev.faultline.benchmarks;

import org.jspecify.annotations.NullMarked;
