/** Time, memory and disk, beside plain JUnit and the coverage tools. */
@NullMarked
package dev.faultline.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
