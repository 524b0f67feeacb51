/** What untraced code does: declarative tables of classes and methods, and a safe default. */
@NullMarked
package dev.faultline.slicer.library;

import org.jspecify.annotations.NullMarked;
