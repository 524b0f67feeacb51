/** The mutation oracle: seeds faults and checks that the slices of failing tests keep them. */
@NullMarked
package dev.faultline.benchmarks.oracle;

import org.jspecify.annotations.NullMarked;
