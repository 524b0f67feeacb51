/** Potential dependences, which make the relevant slice: one class for each kind. */
@NullMarked
package dev.faultline.slicer.potential;

import org.jspecify.annotations.NullMarked;
