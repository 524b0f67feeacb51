package dev.faultline.engine.analysis;

import dev.faultline.spectra.Row;
import dev.faultline.trace.Watchpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an analysis knows of failing tests that only the run for values needs, and none stores. */
public final class Watchlist {
  private final Map<List<Object>, Entry> entries = new HashMap<>();

  /**
   * One failing test.
   *
   * @param path the same for two runs that ran each line as often
   * @param watchpoints by the index of the step in the row's chains
   */
  public record Entry(long path, Map<Integer, Watchpoint> watchpoints) {}

  /** A row that has taken its chains from a second run finds that run's entry. */
  void put(Row row, Entry entry) {
    entries.put(List.of(row.id(), row.chains()), entry);
  }

  public Optional<Entry> of(Row row) {
    return Optional.ofNullable(entries.get(List.of(row.id(), row.chains())));
  }
}
