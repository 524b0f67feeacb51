package dev.faultline.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One line of a {@link Journal}: kind, subject and detail, separated by tabs. */
public final class Event {
  /** What happened. The subject is a test id unless stated. */
  public enum Kind {
    /** A step of the plan began; the subject is its index. */
    STEP,
    /** A class began; the subject is its name. */
    CLASS,
    STARTED,
    PASSED,
    /** The detail is the failure as Java prints it. */
    FAILED,
    SKIPPED,
    /** The test failed and the JVM ended with it; the detail is the reason. */
    DIED,
    /** The runner ended its JVM between two tests, to get a fresh one. */
    RESTART,
    DONE
  }

  public final Kind kind;
  public final String subject;
  public final String detail;

  private Event(Kind kind, String subject, String detail) {
    this.kind = kind;
    this.subject = subject;
    this.detail = detail;
  }

  /** The whole lines of a journal; none if it does not exist yet. */
  public static List<Event> readAll(Path journal) throws IOException {
    List<Event> events = new ArrayList<>();
    String text = Files.exists(journal) ? new String(Files.readAllBytes(journal), UTF_8) : "";
    int start = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      String[] fields = text.substring(start, end).split("\t", 3);
      if (fields.length == 3) {
        events.add(
            new Event(
                Kind.valueOf(fields[0]), fields[1], fields[2].replace(Journal.LINE_BREAK, '\n')));
      }
      start = end + 1;
    }
    return events;
  }
}
