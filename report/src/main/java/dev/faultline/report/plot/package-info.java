/**
 * Every plot that Faultline draws. Java's chart libraries measure text through AWT, which throws on
 * a machine without fonts, as cluster nodes and CI images often are.
 */
@NullMarked
package dev.faultline.report.plot;

import org.jspecify.annotations.NullMarked;
