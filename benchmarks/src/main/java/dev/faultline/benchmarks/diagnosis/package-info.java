/** Measures the diagnosis on seeded faults: its groups, and what {@code --since} adds. */
@NullMarked
package dev.faultline.benchmarks.diagnosis;

import org.jspecify.annotations.NullMarked;
