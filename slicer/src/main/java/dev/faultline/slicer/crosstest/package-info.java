/** Inherited state: dependences that lead into class initializers, fixtures and earlier tests. */
@NullMarked
package dev.faultline.slicer.crosstest;

import org.jspecify.annotations.NullMarked;
