package dev.faultline.cli;

import java.util.Locale;

/** The choices of {@code --format} for a command that prints a table. */
enum TableFormat {
  TEXT,
  CSV,
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
