package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A history in the making. It holds only the latest version's lines, however long it gets. */
final class Trail {
  private record Version(Commit commit, Snapshot snapshot) {}

  private final GitRepository repository;
  private final List<History.Entry> entries = new ArrayList<>();
  private Map<Location, Integer> flips = new HashMap<>();
  private @Nullable Version latest;

  Trail(GitRepository repository) {
    this.repository = repository;
  }

  void skip(Commit commit, String reason) {
    entries.add(new History.Entry(commit, reason, null, 0, null, null, List.of()));
  }

  /** The first run stands for the commit. */
  void add(Commit commit, List<Snapshot> runs) throws IOException {
    Snapshot now = runs.get(0);
    ChangeKind kind = null;
    CoverageDiff diff = null;
    if (latest != null) {
      Survivors survivors = Survivors.between(latest.snapshot(), now);
      kind = repository.kindOfChange(latest.commit(), commit);
      diff = CoverageDiff.of(latest.snapshot(), now, survivors);
      flips = carried(survivors, diff.lines());
    }
    List<Location> flaky =
        now.lines().stream()
            .filter(
                line ->
                    runs.stream().map(run -> run.covered().contains(line)).distinct().count() > 1)
            .toList();
    entries.add(new History.Entry(commit, null, now.total(), now.failedTests(), kind, diff, flaky));
    latest = new Version(commit, now);
  }

  boolean isEmpty() {
    return latest == null;
  }

  History history() {
    return History.of(entries, flips);
  }

  private Map<Location, Integer> carried(Survivors survivors, CoverageDiff.Lines changed) {
    Map<Location, Integer> carried = new HashMap<>();
    flips.forEach(
        (line, count) -> {
          Location target = survivors.lines().get(line);
          if (target != null) {
            carried.put(target, count);
          }
        });
    changed.gained().forEach(line -> carried.merge(line, 1, Integer::sum));
    changed.lost().forEach(line -> carried.merge(line, 1, Integer::sum));
    return carried;
  }
}
