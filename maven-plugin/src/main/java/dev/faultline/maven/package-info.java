/** The Maven plugin: the goals {@code prepare-agent} and {@code report}. */
@NullMarked
package dev.faultline.maven;

import org.jspecify.annotations.NullMarked;
