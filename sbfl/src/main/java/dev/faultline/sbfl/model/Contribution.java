package dev.faultline.sbfl.model;

/**
 * What one kind of evidence did to a line's score.
 *
 * @param feature the feature's name, or {@code spectra} for the formula
 * @param factor its factor; for a measure that every line has, over its geometric mean among the
 *     suspects
 * @param words a clause about the line, such as {@code a failed check depends on it}
 */
public record Contribution(String feature, double factor, String words) {
  public boolean raised() {
    return factor > 1;
  }
}
