/** The objects of a span and their links, and the cells that are live during a backward pass. */
@NullMarked
package dev.faultline.slicer.heap;

import org.jspecify.annotations.NullMarked;
