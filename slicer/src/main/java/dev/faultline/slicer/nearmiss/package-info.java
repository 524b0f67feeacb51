/**
 * Lines that did the wrong thing, so that no criterion depends on them: one class for each kind.
 */
@NullMarked
package dev.faultline.slicer.nearmiss;

import org.jspecify.annotations.NullMarked;
