/** Says which instance each step of a chain is, and where a second run can see its value. */
@NullMarked
package dev.faultline.slicer.values;

import org.jspecify.annotations.NullMarked;
