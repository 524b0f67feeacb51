/** What the studies share: a result as a plain matrix, and the names of tests. */
@NullMarked
package dev.faultline.studies;

import org.jspecify.annotations.NullMarked;
