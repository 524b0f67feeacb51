/** Child processes: their files, their output, and their end. */
@NullMarked
package dev.faultline.engine.process;

import org.jspecify.annotations.NullMarked;
