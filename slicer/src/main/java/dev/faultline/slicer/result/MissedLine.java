package dev.faultline.slicer.result;

import dev.faultline.spectra.NearMiss;

/**
 * A near miss: a line that the failed criterion does not depend on, perhaps by mistake.
 *
 * @param detail the variable, field or method concerned
 * @param beside the line in the slice that read what it may have been meant to write
 */
public record MissedLine(NearMiss.Kind kind, int line, String detail, int beside) {}
