package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A failing test.
 *
 * @param place where it failed in the user's test code, if that is known
 */
public record FailedTest(Row row, Optional<Location> place) {
  private static final Pattern TYPE = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+: (?=.)");

  /** The exception and its message on one line: the failure up to its first stack frame. */
  public static String heading(Row row) {
    return FailureParts.of(row.failure())
        .thrown()
        .heading()
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining(" "));
  }

  /** How each execution ended; empty unless the build retried the test. */
  public List<String> attempts() {
    return row.attempts().stream()
        .map(attempt -> attempt.outcome().name().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** The heading, without the exception's class if that only says that an assertion failed. */
  public String message() {
    String heading = heading(row);
    Matcher type = TYPE.matcher(heading);
    return row.failureKind() == FailureKind.ASSERTION && type.lookingAt()
        ? heading.substring(type.end())
        : heading;
  }
}
