/** The backward pass: one linear walk over a span serves all of its criteria. */
@NullMarked
package dev.faultline.slicer.backward;

import org.jspecify.annotations.NullMarked;
