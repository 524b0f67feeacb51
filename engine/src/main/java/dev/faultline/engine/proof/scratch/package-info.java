/** A copy of the work tree, in which other versions of the code are compiled and tested. */
@NullMarked
package dev.faultline.engine.proof.scratch;

import org.jspecify.annotations.NullMarked;
