/** How good a ranking is: where it puts a known fault, and what slicing changes. */
@NullMarked
package dev.faultline.sbfl.accuracy;

import org.jspecify.annotations.NullMarked;
