package dev.faultline.sbfl;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Results drawn as a matrix, with a character for each line: {@code .} not run, {@code h} hit,
 * {@code r} relevant, {@code s} in the slice, {@code i} inherited, and a digit for a count. Two
 * lines make a method, and two methods a class.
 */
public final class Rows {
  private Rows() {}

  public static Result result(int lines, Row... rows) {
    List<Element> elements =
        IntStream.range(0, lines)
            .mapToObj(
                i ->
                    new Element(
                        new Location("p/A.java", i + 1),
                        new Method("p.A$" + i / 4, "m" + i / 2, "(I)V")))
            .toList();
    return new Result(
        elements,
        List.of(rows),
        ElementSet.EMPTY,
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  public static Result withSource(Result result, String... lines) {
    SourceFile source = new SourceFile("p/A.java", String.join("\r\n", lines), "p/A.java");
    return new Result(
        result.elements(),
        result.rows(),
        result.outside(),
        Map.of("p/A.java", source),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  public static Row failed(String cells, Criterion... criteria) {
    return row(Outcome.FAILED, Status.COMPLETE, cells, criteria);
  }

  public static Row passed(String cells, Criterion... criteria) {
    return row(Outcome.PASSED, Status.COMPLETE, cells, criteria);
  }

  public static Row row(Outcome outcome, Status status, String cells, Criterion... criteria) {
    ElementSet hit = where(cells, "hrs123456789");
    int[] counts =
        Arrays.stream(hit.toArray())
            .map(i -> Math.max(1, Character.digit(cells.charAt(i), 10)))
            .toArray();
    return new Row(
        "T#" + cells,
        outcome,
        status,
        "",
        0,
        "",
        hit,
        Counts.of(counts),
        slice(cells),
        List.of(criteria),
        List.of(),
        Facts.none());
  }

  public static Criterion check(boolean held, String cells) {
    return new Criterion(Criterion.Kind.ASSERTION, new Location("T.java", 1), held, slice(cells));
  }

  private static Slice slice(String cells) {
    return new Slice(where(cells, "s"), where(cells, "rs"), where(cells, "i"));
  }

  private static ElementSet where(String cells, String marks) {
    return ElementSet.of(
        IntStream.range(0, cells.length())
            .filter(i -> marks.indexOf(cells.charAt(i)) >= 0)
            .toArray());
  }
}
