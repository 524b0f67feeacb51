package dev.faultline.report.export;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.coverage.Covered;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a whole suite covers: the content of every coverage format. A line's hits are its
 * executions, or for a slice spectrum the tests that depend on it. Slices hold no branches.
 */
record SuiteCoverage(GoalGroup goals, Map<String, SourceFile> sources) {
  static SuiteCoverage of(Result result, Spectrum spectrum) {
    Covered.require(result, spectrum);
    boolean sliced = Covered.needsSlices(spectrum);
    long[] hits = sliced ? dependents(result, spectrum) : executions(result);
    Structure structure = result.structure();
    List<Goal<Element>> lines =
        IntStream.range(0, hits.length)
            .filter(line -> !structure.generated().contains(line))
            .mapToObj(line -> new Goal<>(result.elements().get(line), hits[line]))
            .toList();
    return new SuiteCoverage(
        new GoalGroup(
            lines,
            sliced || structure.methods() == null ? methodsOf(lines) : tests(structure.methods()),
            sliced ? List.of() : tests(structure.branches())),
        result.sources());
  }

  /**
   * Relative to the work tree; the package path if the result does not know where the file lies.
   */
  String path(String file) {
    SourceFile source = sources.get(file);
    return source == null || source.workTreePath().isEmpty()
        ? Location.packagePath(file)
        : source.workTreePath();
  }

  private static long[] executions(Result result) {
    long[] hits = new long[result.elements().size()];
    for (Row row : result.rows()) {
      int[] lines = row.hit().toArray();
      for (int position = 0; position < lines.length; position++) {
        hits[lines[position]] += Math.max(1, row.counts().at(position));
      }
    }
    result.outside().forEach(line -> hits[line]++);
    return hits;
  }

  private static long[] dependents(Result result, Spectrum spectrum) {
    long[] hits = new long[result.elements().size()];
    result
        .rows()
        .forEach(
            row -> spectrum.of(row).union(row.slice().inherited()).forEach(line -> hits[line]++));
    return hits;
  }

  private static <T> List<Goal<T>> tests(@Nullable Goals<T> goals) {
    if (goals == null) {
      return List.of();
    }
    long[] hits = new long[goals.all().size()];
    goals.byTest().values().forEach(reached -> reached.forEach(goal -> hits[goal]++));
    goals.outside().forEach(goal -> hits[goal]++);
    return IntStream.range(0, hits.length)
        .mapToObj(goal -> new Goal<>(goals.all().get(goal), hits[goal]))
        .toList();
  }

  /** A method starts at its first line, and is reached as often as the first line that was. */
  private static List<Goal<Element>> methodsOf(List<Goal<Element>> lines) {
    Map<Method, Goal<Element>> methods = new LinkedHashMap<>();
    for (Goal<Element> line : lines) {
      if (!line.what().method().name().isEmpty()) {
        methods.merge(
            line.what().distinctMethod(),
            line,
            (first, later) -> first.hits() > 0 ? first : new Goal<>(first.what(), later.hits()));
      }
    }
    return List.copyOf(methods.values());
  }
}
