package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.coverage.Ratio;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Coverage along a line of commits.
 *
 * @param patchBins how many patches fall into each of {@link #BINS}; empty patches are in none
 * @param flips the lines of the last version whose coverage has changed, most often first
 */
public record History(List<Entry> commits, Map<String, Integer> patchBins, List<Flip> flips) {
  /** The paper's bins of patch coverage. */
  public static final List<String> BINS =
      List.of("0%", "(0%, 25%]", "(25%, 50%]", "(50%, 75%]", "(75%, 100%)", "100%");

  /**
   * One commit.
   *
   * @param skipped why it has no result, and so nothing else here
   * @param diff against the last commit before it that has a result; so is the kind
   * @param flaky the lines that some of its runs covered and others did not
   */
  public record Entry(
      Commit commit,
      @Nullable String skipped,
      @Nullable Ratio total,
      int failedTests,
      @Nullable ChangeKind kind,
      @Nullable CoverageDiff diff,
      List<Location> flaky) {}

  /** How often an unchanged line went from covered to not, or back. */
  public record Flip(Location line, int flips) {}

  static History of(List<Entry> commits, Map<Location, Integer> flips) {
    Map<String, Integer> bins = new LinkedHashMap<>();
    BINS.forEach(bin -> bins.put(bin, 0));
    for (Entry entry : commits) {
      if (entry.diff() != null && entry.diff().patch().total() > 0) {
        bins.merge(bin(entry.diff().patch()), 1, Integer::sum);
      }
    }
    return new History(
        commits,
        bins,
        flips.entrySet().stream()
            .map(line -> new Flip(line.getKey(), line.getValue()))
            .sorted(Comparator.comparingInt((Flip flip) -> -flip.flips()).thenComparing(Flip::line))
            .toList());
  }

  static String bin(Ratio patch) {
    int quarter = (4 * patch.covered() + patch.total() - 1) / patch.total();
    return BINS.get(patch.covered() == patch.total() ? BINS.size() - 1 : quarter);
  }
}
