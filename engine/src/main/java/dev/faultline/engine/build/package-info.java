/** Runs tests through the user's own build, with the agent added from outside. */
@NullMarked
package dev.faultline.engine.build;

import org.jspecify.annotations.NullMarked;
