/** Aligned text for people, coloured only on a terminal. */
@NullMarked
package dev.faultline.report.terminal;

import org.jspecify.annotations.NullMarked;
