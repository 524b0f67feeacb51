package dev.faultline.engine.merge;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.util.List;
import java.util.Map;

/**
 * One of the results being merged.
 *
 * @param ids the merged id of each row that is kept, by its id here
 */
record Shard(Result result, Renumbering lines, Map<String, String> ids) {
  /** Both element lists are ordered by location, so the counts keep their order. */
  Row translate(Row row, String id) {
    List<Criterion> criteria =
        row.criteria().stream()
            .map(
                check ->
                    new Criterion(
                        check.kind(), check.location(), check.held(), translate(check.slice())))
            .toList();
    return new Row(
        id,
        row.outcome(),
        row.status(),
        row.reason(),
        row.nanos(),
        row.failure(),
        lines.apply(row.hit()),
        row.counts(),
        translate(row.slice()),
        criteria,
        row.chains());
  }

  private Slice translate(Slice slice) {
    return new Slice(
        lines.apply(slice.lines()), lines.apply(slice.relevant()), lines.apply(slice.inherited()));
  }
}
