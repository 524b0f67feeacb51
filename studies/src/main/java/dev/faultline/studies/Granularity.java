package dev.faultline.studies;

/** What a column of a {@link Matrix} stands for. */
public enum Granularity {
  LINE,
  METHOD
}
