/** The trace format: what the agent writes and the slicer reads. See docs/trace-format.md. */
package dev.faultline.trace;
