package dev.faultline.spectra;

/**
 * One link in the tree of shortest dependence chains from a test's failure. Following {@code
 * parent} leads back to the failed criterion.
 *
 * @param parent the index in {@link Row#chains()} of the step that depends on this one, always
 *     smaller than this step's own; -1 at the criterion
 * @param dependence how the parent depends on this line
 * @param detail the variable, field or method that the dependence goes through; may be empty
 * @param origin the test, fixture or class initializer in which the line ran; empty for this test
 * @param observation the value that flowed from this line to the parent, and when
 */
@Api
public record Step(
    int parent,
    Location location,
    Dependence dependence,
    String detail,
    String origin,
    Observation observation) {
  public Step with(Observation observation) {
    return new Step(parent, location, dependence, detail, origin, observation);
  }

  public Step withParent(int parent) {
    return new Step(parent, location, dependence, detail, origin, observation);
  }

  /** Why one line depends on another. The last three are potential dependences. */
  public enum Dependence {
    CRITERION,
    DATA,
    CONTROL,
    CALL,
    RETURN,
    EXCEPTION,
    BRANCH_NOT_TAKEN,
    WRONG_PLACE,
    NOT_THROWN;

    public boolean isPotential() {
      return this == BRANCH_NOT_TAKEN || this == WRONG_PLACE || this == NOT_THROWN;
    }
  }
}
