/** The text of {@code faultline why} and {@code faultline slice}. */
@NullMarked
package dev.faultline.report.explain;

import org.jspecify.annotations.NullMarked;
