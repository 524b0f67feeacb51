/**
 * What a red run comes to: groups of failures, each with a verdict and suspects, each suspect with
 * its evidence and its chain. The terminal, the page and the exports only draw it.
 */
@NullMarked
package dev.faultline.sbfl.diagnosis;

import org.jspecify.annotations.NullMarked;
