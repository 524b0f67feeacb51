package dev.faultline.report.inspect;

import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The source around a line that was asked for.
 *
 * @param lines empty if the result has no source for that line
 */
public record Excerpt(Location asked, List<Location> lines, Set<Location> ran) {
  private static final int EACH_SIDE = 5;

  static Excerpt around(Location asked, Shapes shapes) {
    SourceFile source = shapes.result.sources().get(asked.file());
    int count = source == null ? 0 : (int) source.text().lines().count();
    if (asked.line() < 1 || asked.line() > count) {
      return new Excerpt(asked, List.of(), Set.of());
    }
    List<Location> lines =
        IntStream.rangeClosed(
                Math.max(1, asked.line() - EACH_SIDE), Math.min(count, asked.line() + EACH_SIDE))
            .mapToObj(number -> new Location(asked.file(), number))
            .toList();
    Set<Location> ran = new HashSet<>();
    shapes
        .inspector
        .instancesOf(operation -> lines.contains(operation.location()))
        .forEach(instance -> ran.add(shapes.inspector.location(instance)));
    if (shapes.recording.tables().cut()) {
      shapes.test.hit().forEach(at -> ran.add(shapes.result.elements().get(at).location()));
    }
    return new Excerpt(asked, lines, ran);
  }

  /** The indentation that all lines share is left out. */
  void print(SourceLines sources, Terminal terminal) {
    if (lines.isEmpty()) {
      return;
    }
    int shared =
        lines.stream()
            .filter(line -> !sources.text(line).isEmpty())
            .mapToInt(sources::indent)
            .min()
            .orElse(0);
    int digits = String.valueOf(lines.get(lines.size() - 1).line()).length();
    terminal.println();
    terminal.println(Style.DIM, "Lines with * ran:");
    for (Location line : lines) {
      String number = String.valueOf(line.line());
      String text =
          (line.equals(asked) ? "> " : "  ")
              + " ".repeat(digits - number.length())
              + number
              + (ran.contains(line) ? " * " : "   ")
              + " ".repeat(Math.max(0, sources.indent(line) - shared))
              + sources.text(line);
      terminal.println(line.equals(asked) ? Style.BOLD : Style.PLAIN, text.stripTrailing());
    }
  }
}
