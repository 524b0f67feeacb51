package dev.faultline.spectra.failure;

import dev.faultline.spectra.Location;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One frame of a stack trace.
 *
 * @param className the binary name
 * @param line empty if the frame names none
 */
public record StackFrame(String className, String method, Optional<Location> line) {
  /** After any class loader and module: the package, the class, the method, the file, the line. */
  private static final Pattern FRAME =
      Pattern.compile(
          "^[ \\t]+at (?:[^\\s(]*/)?([^\\s(/]*\\.)?([^\\s(./]+)\\.([^(./\\r\\n]+)"
              + "\\((?:([^:()]+):(\\d{1,9})\\))?",
          Pattern.MULTILINE);

  /** The frames in a text, from the top. */
  public static List<StackFrame> in(String trace) {
    return FRAME.matcher(trace).results().map(StackFrame::of).toList();
  }

  private static StackFrame of(MatchResult frame) {
    String prefix = Objects.requireNonNullElse(frame.group(1), "");
    return new StackFrame(
        prefix + frame.group(2),
        frame.group(3),
        Optional.ofNullable(frame.group(4))
            .map(
                file ->
                    new Location(
                        prefix.replace('.', '/') + file, Integer.parseInt(frame.group(5)))));
  }
}
