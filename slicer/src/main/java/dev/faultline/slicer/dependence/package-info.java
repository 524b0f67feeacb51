/** The backward pass, with data, control, call and exception dependences. */
@NullMarked
package dev.faultline.slicer.dependence;

import org.jspecify.annotations.NullMarked;
