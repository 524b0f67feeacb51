package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;

/**
 * One step of a chain, ready to be shown.
 *
 * @param kind a dependence in lower case, such as {@code branch-not-taken}; or {@code library},
 *     {@code near-miss} or {@code declaration}
 * @param label how the step before depends on this one, in words
 * @param variable the variable, field, method or property that it goes through; may be empty
 * @param potential whether the line only could have mattered
 * @param folded how many steps in libraries it stands for; 0 in the user's code
 */
public record ChainStep(
    Location location,
    String kind,
    String label,
    String variable,
    Observation observation,
    boolean potential,
    boolean changed,
    int folded) {
  /** The label with the value that flowed, such as {@code data through grams = 250 (call 2)}. */
  public String description() {
    String value = observation.value();
    String occurrence = observation.occurrence();
    boolean named = !variable.isEmpty() && (label.endsWith(variable) || label.endsWith("()"));
    return label
        + (value.isEmpty() ? "" : (named ? " = " : ", value ") + value)
        + (occurrence.isEmpty() ? "" : " (" + occurrence + ")");
  }
}
