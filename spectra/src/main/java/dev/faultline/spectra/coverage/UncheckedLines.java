package dev.faultline.spectra.coverage;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The lines that are worth a test: they ran, they hold code, and no check could notice them. */
public final class UncheckedLines {
  /** The compiler puts a method's return, or the jump at the end of a block, on such a line. */
  private static final Pattern ONLY_BRACKETS =
      Pattern.compile("[\\s{}();,]*[{})][\\s;,]*(?://.*|/\\*.*\\*/\\s*)?");

  private UncheckedLines() {}

  /** A test without an exact slice may depend on anything that it ran, so none of that counts. */
  public static ElementSet of(Result result) {
    if (!Covered.hasSlices(result)) {
      return ElementSet.EMPTY;
    }
    ElementSet unnoticed =
        union(result, Row::hit)
            .union(result.outside())
            .minus(union(result, row -> isExact(row) ? row.slice().relevant() : row.hit()))
            .minus(union(result, row -> row.slice().inherited()))
            .minus(result.structure().generated());
    Map<String, List<String>> texts = new HashMap<>();
    return ElementSet.of(
        Arrays.stream(unnoticed.toArray())
            .filter(line -> holdsCode(result.elements().get(line), result, texts))
            .toArray());
  }

  private static boolean isExact(Row row) {
    return row.status() == Status.COMPLETE || row.status() == Status.NO_CRITERION;
  }

  private static ElementSet union(Result result, Function<Row, ElementSet> set) {
    return ElementSet.unionOf(result.rows().stream().map(set));
  }

  private static boolean holdsCode(Element line, Result result, Map<String, List<String>> texts) {
    SourceFile source = result.sources().get(line.file());
    if (source == null) {
      return true;
    }
    List<String> text = texts.computeIfAbsent(line.file(), file -> source.text().lines().toList());
    return line.line() < 1
        || line.line() > text.size()
        || !ONLY_BRACKETS.matcher(text.get(line.line() - 1)).matches();
  }
}
