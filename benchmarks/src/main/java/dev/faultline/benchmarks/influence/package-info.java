/**
 * Calls the JDK's methods and reports what influences what. It knows nothing of the models, and is
 * written in Java 8, because it runs on each JDK that is checked.
 */
@NullMarked
package dev.faultline.benchmarks.influence;

import org.jspecify.annotations.NullMarked;
