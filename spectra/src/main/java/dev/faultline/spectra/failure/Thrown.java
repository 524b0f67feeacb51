package dev.faultline.spectra.failure;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One exception, without its causes.
 *
 * @param type its class; empty if it prints none, as Mockito's do not
 * @param message with its line breaks and white space; may be empty
 * @param suppressed the first line of each exception that it suppressed
 * @param frames from the top, followed by those of the suppressed exceptions
 */
public record Thrown(
    String type, String message, List<String> suppressed, List<StackFrame> frames) {
  private static final Pattern CAUSE = Pattern.compile("^Caused by: ", Pattern.MULTILINE);
  private static final Pattern SUPPRESSED = Pattern.compile("(?m)^\\tSuppressed: (.*)");
  private static final Pattern MESSAGE_END =
      Pattern.compile("\\r?\\n(?:\\t(?:at |Suppressed: |\\.\\.\\. \\d+ more)|\\z)");
  private static final Pattern TYPE =
      Pattern.compile("([\\p{javaJavaIdentifierPart}.]++)(?:: ?|\\z)");

  public Thrown {
    suppressed = List.copyOf(suppressed);
    frames = List.copyOf(frames);
  }

  /** The exception and its causes, with the root cause last, from a trace as Java prints it. */
  static List<Thrown> chain(String trace) {
    return Stream.of(CAUSE.split(trace, -1)).map(Thrown::of).toList();
  }

  private static Thrown of(String text) {
    String heading = MESSAGE_END.split(text, 2)[0];
    Matcher type = TYPE.matcher(heading);
    boolean typed = type.lookingAt();
    return new Thrown(
        typed ? type.group(1) : "",
        typed ? heading.substring(type.end()) : heading,
        SUPPRESSED.matcher(text).results().map(found -> found.group(1)).toList(),
        StackFrame.in(text));
  }

  /** The class and the message, as Java prints them. */
  public String heading() {
    return type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message;
  }
}
