/** Inference over the instances of a recording: which of them made the value that was wrong. */
@NullMarked
package dev.faultline.sbfl.inference;

import org.jspecify.annotations.NullMarked;
