package dev.faultline.slicer.framework;

import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.Field;

/** A validator reads a constrained field by reflection, and so decides the response. */
record Constraints(PassState pass, Application application) implements Boundary {
  private static final String VALIDATOR = "jakarta/validation/Validator";

  @Override
  public int written(Instance write, Field field, int readers) {
    if (!application.isConstrained(field)) {
      return readers;
    }
    int response = pass.hidden(FrameworkState.EXCHANGE);
    return pass.labels.union(readers, Boundaries.across(pass, VALIDATOR, field.name(), response));
  }
}
