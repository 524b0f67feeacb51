/**
 * Experiments over a Defects4J installation: the bugs, and the directory that holds their results.
 */
@NullMarked
package dev.faultline.defects4j;

import org.jspecify.annotations.NullMarked;
