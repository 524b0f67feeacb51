/** Checks the slicer's models of the JDK against what the JDK does. */
@NullMarked
package dev.faultline.benchmarks.models;

import org.jspecify.annotations.NullMarked;
