package dev.faultline.sbfl.model;

import java.util.Arrays;

/** The hybrid's score of a method or a class. */
public final class RollUp {
  private RollUp() {}

  public static double of(double[] lines) {
    return Arrays.stream(lines).max().orElse(0);
  }
}
