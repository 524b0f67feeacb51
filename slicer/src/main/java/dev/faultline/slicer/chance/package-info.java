/** Finds where luck enters a failed check. */
@NullMarked
package dev.faultline.slicer.chance;

import org.jspecify.annotations.NullMarked;
