/** Learns the hybrid's weights from stored features, and scores each project left out. */
@NullMarked
package dev.faultline.defects4j.learn;

import org.jspecify.annotations.NullMarked;
