/**
 * What ties a line to a failure: its involvement, and the chain of dependences that leads to it.
 */
@NullMarked
package dev.faultline.report.chain;

import org.jspecify.annotations.NullMarked;
