/** The static side: classes, methods, lines, and the statements that Jimple gives them. */
@NullMarked
package dev.faultline.slicer.program;

import org.jspecify.annotations.NullMarked;
