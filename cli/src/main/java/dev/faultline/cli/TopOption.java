package dev.faultline.cli;

import dev.faultline.spectra.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with {@code --top}. */
final class TopOption {
  private static final int FOR_PEOPLE = 20;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many to list (default: " + FOR_PEOPLE + "; a CSV or JSON table has all).")
  private @Nullable Integer top;

  int forPeople() {
    return orElse(FOR_PEOPLE);
  }

  int forPrograms() {
    return orElse(Integer.MAX_VALUE);
  }

  private int orElse(int fallback) {
    return top == null ? fallback : checked(top);
  }

  static int checked(int top) {
    if (top < 1) {
      throw new InputException("--top must be 1 or more, not " + top + ".");
    }
    return top;
  }
}
