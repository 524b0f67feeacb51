package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Location;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the frames of a stack trace as Java prints it. */
public final class StackFrames {
  /** A frame, after any class loader and module: its package, its file and its line. */
  private static final Pattern FRAME =
      Pattern.compile(
          "^[ \\t]+at (?:[^\\s(]*/)?([^\\s(/]*\\.)?[^\\s(./]+\\.[^(./]+"
              + "\\((?:([^:()]+):(\\d{1,9})\\))?",
          Pattern.MULTILINE);

  private static final Pattern CAUSE = Pattern.compile("^Caused by: ", Pattern.MULTILINE);

  private StackFrames() {}

  /** The text of the exception and of each of its causes, with the root cause last. */
  static List<String> exceptions(String trace) {
    return List.of(CAUSE.split(trace, -1));
  }

  /** The line of each frame, from the top; empty for a frame that names none. */
  public static List<Optional<Location>> in(String trace) {
    return FRAME.matcher(trace).results().map(StackFrames::location).toList();
  }

  private static Optional<Location> location(MatchResult frame) {
    String directory = frame.group(1) == null ? "" : frame.group(1).replace('.', '/');
    return Optional.ofNullable(frame.group(2))
        .map(file -> new Location(directory + file, Integer.parseInt(frame.group(3))));
  }
}
