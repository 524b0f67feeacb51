/** Answers questions about a recorded test, for the command line and for the MCP server. */
@NullMarked
package dev.faultline.report.inspect;

import org.jspecify.annotations.NullMarked;
