/**
 * Two matrices side by side, as in Horváth et al.: how far they differ, why, and to what effect.
 */
@NullMarked
package dev.faultline.studies.compare;

import org.jspecify.annotations.NullMarked;
