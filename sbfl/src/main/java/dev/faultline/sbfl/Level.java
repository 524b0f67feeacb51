package dev.faultline.sbfl;

import dev.faultline.spectra.Api;
import java.util.Locale;

/** What is ranked. A row holds a method or a class when it holds any of its lines. */
@Api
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
