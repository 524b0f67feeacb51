/** The hybrid: a log-linear model over the features, with its weights in a text file. */
@NullMarked
package dev.faultline.sbfl.model;

import org.jspecify.annotations.NullMarked;
