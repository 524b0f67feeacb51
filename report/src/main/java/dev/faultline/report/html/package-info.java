/** The HTML report: one page, and the data files that it loads on demand. */
@NullMarked
package dev.faultline.report.html;

import org.jspecify.annotations.NullMarked;
