package dev.faultline.spectra;

/**
 * What was seen at one step of a chain.
 *
 * @param value the value that flowed, such as {@code 250}, {@code "text"} in quotes, {@code null}
 *     or {@code ArrayList(size 3)}; empty if none was recorded
 * @param call which of the test's calls of the method it was, from 1; 0 if the only one, or unknown
 * @param iteration which round of the innermost loop around the line, from 1; 0 if there is none
 * @param execution its number in the test's recording, for {@code inspect}; -1 if it is in none
 */
@Api
public record Observation(String value, int call, int iteration, int execution) {
  public static final Observation NONE = new Observation("", 0, 0, -1);

  /** For people, such as {@code call 2, iteration 3}; empty if there is nothing to tell apart. */
  public String occurrence() {
    String ofCall = call > 0 ? "call " + call : "";
    return iteration == 0 ? ofCall : ofCall + (call > 0 ? ", " : "") + "iteration " + iteration;
  }
}
