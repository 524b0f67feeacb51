/** Checks bugs out and runs their tests, on this machine or on a Slurm cluster. */
@NullMarked
package dev.faultline.defects4j.run;

import org.jspecify.annotations.NullMarked;
