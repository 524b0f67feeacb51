package dev.faultline.report.terminal;

import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.FailureParts.OtherThread;
import dev.faultline.spectra.failure.Thrown;
import java.util.List;
import java.util.Optional;

/** One failing test on the screen: what was thrown and why, where, and what else the test met. */
record FailureText(SourceLines sources, Terminal terminal) {
  private static final String INDENT = "    ";
  private static final int MESSAGE_LINES = 12;
  private static final int LINE_LENGTH = 500;

  /** For a message whose two values follow in full, and for a cause that only passes another on. */
  private static final int BRIEF_LINES = 2;

  private static final int BRIEF_LENGTH = 200;
  private static final int CAUSES = 3;

  void name(FailedTest test) {
    terminal.println(
        Style.RED.of("  FAILED "), Style.PLAIN.of(PlainText.line(test.row().id(), LINE_LENGTH)));
  }

  void print(FailedTest test) {
    name(test);
    FailureParts parts = FailureParts.of(test.row().failure());
    Optional<MismatchLines> values =
        parts.mismatch().map(MismatchLines::new).filter(MismatchLines::isHardToSee);
    message("", parts.thrown(), values.isPresent());
    causes(parts.chain());
    values.ifPresent(pair -> pair.print(INDENT, terminal));
    origin(parts.chain(), test.place());
    test.place().ifPresent(place -> place("at ", place));
    for (OtherThread other : parts.others()) {
      message("Thread " + other.thread() + " threw ", other.chain().get(0), false);
      causes(other.chain());
      origin(other.chain(), test.place());
    }
    if (!parts.filesRead().isEmpty()) {
      terminal.println(INDENT + "read " + String.join(", ", parts.filesRead()));
    }
    if (test.row().status() == Status.APPROXIMATE) {
      terminal.println(Style.YELLOW, INDENT + "its slice is approximate: " + test.row().reason());
    }
    if (!test.attempts().isEmpty()) {
      terminal.println(INDENT + "attempts by the build: " + String.join(", ", test.attempts()));
    }
  }

  private void causes(List<Thrown> chain) {
    int root = chain.size() - 1;
    if (root > CAUSES) {
      terminal.println(Style.DIM, INDENT + "(" + Numbers.count(root - CAUSES, "more cause") + ")");
    }
    for (int i = Math.max(1, root + 1 - CAUSES); i <= root; i++) {
      message("Caused by: ", chain.get(i), i < root);
    }
  }

  /** The user's line that is nearest to the root cause. */
  Optional<Location> originOf(List<Thrown> chain) {
    Optional<Location> origin = Optional.empty();
    for (int i = chain.size() - 1; i >= 0 && origin.isEmpty(); i--) {
      origin =
          chain.get(i).frames().stream()
              .flatMap(frame -> frame.line().stream())
              .filter(sources::has)
              .findFirst();
    }
    return origin;
  }

  private void origin(List<Thrown> chain, Optional<Location> shownAnyway) {
    originOf(chain)
        .filter(line -> !Optional.of(line).equals(shownAnyway))
        .ifPresent(line -> place("thrown at ", line));
  }

  private void place(String words, Location line) {
    terminal.println(Style.PLAIN.of(INDENT + words), Style.CYAN.of(sources.link(line)));
  }

  /** A long message loses its middle, since the actual value comes last. */
  private void message(String lead, Thrown thrown, boolean brief) {
    List<String> lines =
        PlainText.lines(lead + thrown.heading()).lines().filter(line -> !line.isBlank()).toList();
    int most = brief ? BRIEF_LINES : MESSAGE_LINES;
    int hidden = lines.size() > most + 1 ? lines.size() - most : 0;
    for (int i = 0; i < lines.size(); i++) {
      String indent = i == 0 ? INDENT : INDENT + "  ";
      if (i < most / 2 || i >= most / 2 + hidden) {
        terminal.println(
            indent + bothEnds(lines.get(i).stripTrailing(), brief ? BRIEF_LENGTH : LINE_LENGTH));
      } else if (i == most / 2) {
        terminal.println(Style.DIM, indent + "(" + Numbers.count(hidden, "more line") + ")");
      }
    }
    thrown.suppressed().stream()
        .filter(first -> !thrown.message().contains(first.replaceFirst("^\\S+: ", "")))
        .limit(CAUSES)
        .forEach(
            first -> terminal.println(INDENT + "Suppressed: " + bothEnds(first, BRIEF_LENGTH)));
  }

  private static String bothEnds(String line, int limit) {
    return line.codePointCount(0, line.length()) <= limit
        ? line
        : PlainText.line(line, limit / 2)
            + line.substring(line.offsetByCodePoints(line.length(), -limit / 2));
  }
}
