/** Joins the results of several runs of the same classes, such as the shards of a CI job. */
@NullMarked
package dev.faultline.engine.merge;

import org.jspecify.annotations.NullMarked;
