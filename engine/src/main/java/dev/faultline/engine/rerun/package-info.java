/** Trials, which run tests once more with one thing changed, and the verdicts that come of them. */
@NullMarked
package dev.faultline.engine.rerun;

import org.jspecify.annotations.NullMarked;
