/** Runs tests once more: for a verdict, the end of a long trace, or a second try after an edit. */
@NullMarked
package dev.faultline.engine.rerun;

import org.jspecify.annotations.NullMarked;
