package dev.faultline.spectra.failure;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The two values that a failed check compared, as its message gives them. JUnit 4 cuts long texts
 * itself, and leaves dots in place of what they share.
 */
public record Mismatch(String expected, String actual) {
  /** What stands before the expected value, between the two, and after the second. */
  private record Wording(Pattern start, Pattern middle, Pattern end, boolean actualFirst) {
    Wording(String start, String middle, String end, boolean actualFirst) {
      this(Pattern.compile(start), Pattern.compile(middle), Pattern.compile(end), actualFirst);
    }

    Optional<Mismatch> read(String message) {
      Matcher before = start.matcher(message);
      Matcher between = middle.matcher(message);
      Matcher after = end.matcher(message);
      if (!before.find() || !between.find(before.end()) || !after.find(between.end())) {
        return Optional.empty();
      }
      String first = message.substring(before.end(), between.start());
      String second = message.substring(between.end(), after.start());
      return Optional.of(actualFirst ? new Mismatch(second, first) : new Mismatch(first, second));
    }
  }

  private static final List<Wording> WORDINGS =
      List.of(
          // JUnit.
          new Wording("expected: ?<", "> but was: ?<", ">\\z", false),
          // JUnit, if the two values print alike.
          new Wording("expected: (?=\\S+<)", "(?<=>) but was: ", "\\z", false),
          // TestNG.
          new Wording("expected \\[", "] but found \\[", "]\\z", false),
          // Hamcrest.
          new Wording("(?m)^Expected: (?:is )?", "\\r?\\n +but: (?:was )?", "\\z", false),
          // AssertJ and Truth.
          new Wording("(?m)^expected *: ?", "\\r?\\n ?but was *: ?", "(\\r?\\n)?\\z", false),
          // AssertJ before 3.19.
          new Wording(
              "(?m)^Expecting:\\r?\\n +<",
              ">\\r?\\nto be equal to:\\r?\\n +<",
              ">\\r?\\nbut was not",
              true));

  /** Empty for a message that compares nothing, or that lists several failures. */
  static Optional<Mismatch> in(Thrown thrown) {
    if (thrown.type().matches(".*(Multiple\\w*|SoftAssertion)Error")) {
      return Optional.empty();
    }
    return WORDINGS.stream()
        .flatMap(wording -> wording.read(thrown.message()).stream())
        .findFirst()
        .map(found -> thrown.type().endsWith(".ComparisonFailure") ? found.unmarked() : found);
  }

  /** JUnit 4 puts the difference in brackets, between a common start and a common end. */
  private Mismatch unmarked() {
    int open = expected.lastIndexOf('[', firstDifference() - 1);
    int shared = new Mismatch(reversed(expected), reversed(actual)).firstDifference();
    int close = reversed(expected).lastIndexOf(']', shared - 1);
    if (open < 0 || close < 0 || open + close + 2 > Math.min(expected.length(), actual.length())) {
      return this;
    }
    return new Mismatch(unmarked(expected, open, close), unmarked(actual, open, close));
  }

  private static String unmarked(String text, int open, int closeFromEnd) {
    return new StringBuilder(text)
        .deleteCharAt(text.length() - 1 - closeFromEnd)
        .deleteCharAt(open)
        .toString();
  }

  private static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  /** The index of the first character that differs; the length if none does. */
  public int firstDifference() {
    int at = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
    return at < 0 ? expected.length() : at;
  }
}
