/** Side-effect analysis on Jimple: what the code that did not run could have done. */
@NullMarked
package dev.faultline.slicer.effects;

import org.jspecify.annotations.NullMarked;
