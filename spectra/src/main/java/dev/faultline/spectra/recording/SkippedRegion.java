package dev.faultline.spectra.recording;

import dev.faultline.spectra.Location;
import java.util.List;

/**
 * Code that a run passed over: one side of a branch, what followed an exception, or a whole method.
 *
 * @param callees the methods that it could have called and that never ran, as indices into {@link
 *     Recording#regions}
 */
public record SkippedRegion(List<Location> lines, List<Integer> callees) {}
