/** Finds the line or the test that a user names. */
@NullMarked
package dev.faultline.report.lookup;

import org.jspecify.annotations.NullMarked;
