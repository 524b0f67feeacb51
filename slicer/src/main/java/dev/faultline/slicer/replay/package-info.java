/** The forward pass: decodes a span into frames, calls and objects, and counts what ran. */
@NullMarked
package dev.faultline.slicer.replay;

import org.jspecify.annotations.NullMarked;
