package dev.faultline.engine;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Amends a result with what only the engine knows. */
final class Remarks {
  private Remarks() {}

  /** Adds these warnings, and one for each failure that cannot point at any line. */
  static Result add(Result result, List<String> warnings) {
    Set<String> all = new LinkedHashSet<>(warnings);
    result.rows().stream()
        .filter(row -> row.failed() && row.hit().isEmpty() && row.slice().inherited().isEmpty())
        .forEach(row -> all.add(row.id() + " failed, but no production line is recorded for it."));
    all.addAll(result.warnings());
    return with(result, result.rows(), List.copyOf(all));
  }

  static Result with(Result result, List<Row> rows, List<String> warnings) {
    return new Result(
        result.elements(),
        rows,
        result.outside(),
        result.sources(),
        result.builds(),
        warnings,
        result.structure());
  }
}
