/** From a directory of traces to a result: feeds the slicer, and turns its lines into elements. */
@NullMarked
package dev.faultline.engine.analysis;

import org.jspecify.annotations.NullMarked;
