package dev.faultline.engine.merge;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.Map;

/**
 * One of the results being merged.
 *
 * @param ids the merged id of each row that is kept, by its id here
 */
record Shard(Result result, Renumbering lines, Map<String, String> ids) {
  /** Both element lists are ordered by location, so the counts keep their order. */
  Row translate(Row row, String id) {
    return row.withId(id).renumbered(lines::apply);
  }
}
