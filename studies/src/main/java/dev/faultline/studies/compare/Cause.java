package dev.faultline.studies.compare;

import java.util.Locale;

/** Why a cell differs. The first one that fits is given. */
public enum Cause {
  TEST_ON_ONE_SIDE("the test is known to one side only"),
  GENERATED_CODE("generated code that one side leaves out"),
  OTHER_MODULE("a package that one side did not measure"),
  ELEMENT_ON_ONE_SIDE("the element is known to one side only"),
  SPECTRUM("it ran on both sides, and the spectra differ"),
  OTHER_BUILD("the class was built differently"),
  OTHER_OUTCOME("the test ended differently"),
  CLASS_INITIALIZER("class initializers and class-level fixtures"),
  EXCEPTION("an exception left the method"),
  SET_UP("set-up or tear-down: one side has it in every test of the class"),
  UNEXPLAINED("unexplained");

  private final String description;

  Cause(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  /** The spelling in JSON. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
