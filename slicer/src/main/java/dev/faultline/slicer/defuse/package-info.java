/**
 * Def-use pairs of objects' state, as in Denaro et al.: those that the code has, and those that
 * ran.
 */
@NullMarked
package dev.faultline.slicer.defuse;

import org.jspecify.annotations.NullMarked;
