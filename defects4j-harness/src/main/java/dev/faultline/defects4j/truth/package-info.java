/** Which lines count as finding a bug: from its patch, or from published labels. */
@NullMarked
package dev.faultline.defects4j.truth;

import org.jspecify.annotations.NullMarked;
