/** Faultline's coverage beside JaCoCo's and OpenClover's, and what the studies cost. */
@NullMarked
package dev.faultline.benchmarks.studies;

import org.jspecify.annotations.NullMarked;
