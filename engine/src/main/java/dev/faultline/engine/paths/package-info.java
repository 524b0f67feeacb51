/** Finds the tests among compiled classes and runs them, with or without the agent. */
@NullMarked
package dev.faultline.engine.paths;

import org.jspecify.annotations.NullMarked;
