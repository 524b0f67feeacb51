/** Which methods and branches count for coverage, and which of them ran. */
@NullMarked
package dev.faultline.slicer.branches;

import org.jspecify.annotations.NullMarked;
