/** Proves which change made a test fail, by reverting hunks until it passes. */
@NullMarked
package dev.faultline.engine.proof;

import org.jspecify.annotations.NullMarked;
