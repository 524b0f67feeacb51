/** What the backward pass carries along a dependence: a set of criteria, or a chain. */
@NullMarked
package dev.faultline.slicer.label;

import org.jspecify.annotations.NullMarked;
