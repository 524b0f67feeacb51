/** What the slicer hands to the engine. */
@NullMarked
package dev.faultline.slicer.result;

import org.jspecify.annotations.NullMarked;
