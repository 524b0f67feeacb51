/** How coverage changes from one version to the next, as in Hilton et al. */
@NullMarked
package dev.faultline.studies.evolution;

import org.jspecify.annotations.NullMarked;
