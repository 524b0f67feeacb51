/** Finds a test's slicing criteria while the backward pass walks it. */
@NullMarked
package dev.faultline.slicer.criteria;

import org.jspecify.annotations.NullMarked;
