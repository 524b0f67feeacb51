package dev.faultline.slicer.values;

import dev.faultline.trace.Watchpoint;
import org.jspecify.annotations.Nullable;

/**
 * Which instance a step of a chain is.
 *
 * @param call which call of its method in the span, from 1; 0 if the only one, or unknown
 * @param iteration which round of the innermost loop around it, from 1; 0 if there is none
 * @param watchpoint where a second run can see its value; null if it has none
 */
public record Sighting(int call, int iteration, @Nullable Watchpoint watchpoint) {
  public static final Sighting NONE = new Sighting(0, 0, null);
}
