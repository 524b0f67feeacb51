package dev.faultline.runner;

import java.util.ArrayList;
import java.util.List;

/** Classes that one framework runs in one go. */
public final class Step {
  final Framework framework;
  final boolean suite;
  final List<String> classes;
  final List<String> order;

  /**
   * Creates a step.
   *
   * @param suite whether the classes gather tests of other classes, which later steps then skip
   * @param order patterns that choose this step's tests and their order, in place of the plan's
   */
  public Step(Framework framework, boolean suite, List<String> classes, List<String> order) {
    this.framework = framework;
    this.suite = suite;
    this.classes = new ArrayList<>(classes);
    this.order = new ArrayList<>(order);
  }
}
