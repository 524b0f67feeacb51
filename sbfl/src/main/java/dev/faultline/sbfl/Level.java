package dev.faultline.sbfl;

import java.util.Locale;

/** What is ranked. A row holds a method or a class when it holds any of its lines. */
public enum Level {
  LINE,
  METHOD,
  CLASS;

  /** The spelling in options and outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
