/** Coverage and the studies as pages of tables, for a terminal, Markdown or the HTML report. */
@NullMarked
package dev.faultline.report.studies;

import org.jspecify.annotations.NullMarked;
