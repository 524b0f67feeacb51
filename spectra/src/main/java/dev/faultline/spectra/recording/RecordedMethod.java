package dev.faultline.spectra.recording;

import dev.faultline.spectra.Method;
import java.util.List;

/**
 * A method that ran.
 *
 * @param ofLibrary whether it is neither the project's code nor its tests'
 * @param variables its named variables; empty for a class that was compiled without {@code -g}
 */
public record RecordedMethod(Method method, boolean ofLibrary, List<Variable> variables) {
  /** A variable is in scope from the instruction {@code start} up to, but without, {@code end}. */
  public record Variable(String name, int slot, int start, int end) {}
}
