/** The command line: one class for each command, which turns arguments into one call. */
@NullMarked
package dev.faultline.cli;

import org.jspecify.annotations.NullMarked;
