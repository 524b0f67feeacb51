/**
 * Spectrum-based fault localization. {@link dev.faultline.sbfl.Ranker} computes every ranking, and
 * the other types here say how to rank and what came of it.
 */
@NullMarked
package dev.faultline.sbfl;

import org.jspecify.annotations.NullMarked;
