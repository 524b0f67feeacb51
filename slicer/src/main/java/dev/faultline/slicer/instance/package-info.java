/** Statement instances and their frames: what every part of the backward pass speaks of. */
@NullMarked
package dev.faultline.slicer.instance;

import org.jspecify.annotations.NullMarked;
