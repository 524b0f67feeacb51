package dev.faultline.spectra;

import java.util.List;

/**
 * Says that a result holds only the test classes that had a failure, and not the whole suite.
 *
 * @param classes those that were chosen; empty if the result is whole
 * @param leftOut their tests that had passed and did not run again, because a class has too many
 */
@Api
public record Partial(List<String> classes, List<String> leftOut) {
  public static final Partial WHOLE = new Partial(List.of(), List.of());

  public Partial {
    classes = List.copyOf(classes);
    leftOut = List.copyOf(leftOut);
  }
}
