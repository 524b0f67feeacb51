package dev.faultline.studies;

/** What a column of a {@link CoverageMatrix} stands for. */
public enum Granularity {
  LINE,
  METHOD
}
