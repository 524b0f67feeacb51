/** The Model Context Protocol server: the commands for a red build, as tools for coding agents. */
@NullMarked
package dev.faultline.cli.mcp;

import org.jspecify.annotations.NullMarked;
