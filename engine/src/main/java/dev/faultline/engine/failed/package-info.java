/** Finds the failing tests, and traces only their classes: {@code --failed} and {@code --focus}. */
@NullMarked
package dev.faultline.engine.failed;

import org.jspecify.annotations.NullMarked;
