/**
 * The public Java API, which starts at {@link dev.faultline.engine.Faultline}. Subpackages are
 * internal.
 */
@NullMarked
package dev.faultline.engine;

import org.jspecify.annotations.NullMarked;
