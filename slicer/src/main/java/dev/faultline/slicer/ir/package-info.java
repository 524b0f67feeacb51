/** The only package that touches Soot: it turns bytecode into statements, one method at a time. */
@NullMarked
package dev.faultline.slicer.ir;

import org.jspecify.annotations.NullMarked;
