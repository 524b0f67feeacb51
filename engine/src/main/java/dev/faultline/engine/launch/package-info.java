/** Starts a project's tests, with the agent or without, from compiled classes or by a build. */
@NullMarked
package dev.faultline.engine.launch;

import org.jspecify.annotations.NullMarked;
