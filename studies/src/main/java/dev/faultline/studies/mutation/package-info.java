/** How coverage relates to the mutants that tests kill, as in Zhang et al. */
@NullMarked
package dev.faultline.studies.mutation;

import org.jspecify.annotations.NullMarked;
