package dev.faultline.defects4j;

/** Keeps text as text in the tables. */
public final class Cells {
  private Cells() {}

  /** A spreadsheet would run a cell that starts like a formula. */
  public static String text(String text) {
    return text.replaceFirst("^(?=[=+\\-@\\t\\r])", "'");
  }
}
