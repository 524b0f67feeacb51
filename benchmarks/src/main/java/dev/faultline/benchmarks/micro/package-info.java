/** JMH benchmarks of the probes and the backward pass. */
@NullMarked
package dev.faultline.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
