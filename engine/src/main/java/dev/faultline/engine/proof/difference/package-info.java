/** Compares the recording of a failing run with that of the run which a reversal made pass. */
@NullMarked
package dev.faultline.engine.proof.difference;

import org.jspecify.annotations.NullMarked;
