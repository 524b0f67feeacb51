/**
 * Keeps out of a result what came from outside the repository. Where a value came from decides, and
 * never what a variable is called.
 */
@NullMarked
package dev.faultline.engine.masks;

import org.jspecify.annotations.NullMarked;
