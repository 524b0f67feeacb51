/** Seeds one-line faults in class files. */
@NullMarked
package dev.faultline.benchmarks.mutation;

import org.jspecify.annotations.NullMarked;
