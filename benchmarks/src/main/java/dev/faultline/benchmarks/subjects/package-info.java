/** The programs and test suites that the benchmarks run. */
@NullMarked
package dev.faultline.benchmarks.subjects;

import org.jspecify.annotations.NullMarked;
