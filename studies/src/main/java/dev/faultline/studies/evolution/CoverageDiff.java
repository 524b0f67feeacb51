package dev.faultline.studies.evolution;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a change did to line coverage. The parts add up: {@code after} is {@code before} plus the
 * patch, less the deleted lines, plus those gained, less those lost.
 *
 * @param patch the executable lines that were added or changed
 * @param checkedPatch those of them that a criterion depends on; null without slices
 * @param occluded whether lines changed their coverage while the total stood still
 * @param withoutSource files that one side has no source for
 */
public record CoverageDiff(
    Ratio before,
    Ratio after,
    Ratio patch,
    @Nullable Ratio checkedPatch,
    Ratio deleted,
    Existing existing,
    boolean occluded,
    Lines lines,
    Map<String, String> renames,
    List<String> withoutSource) {
  /** The paper's threshold, in percentage points, under which a total seems unchanged. */
  private static final double VISIBLE = 0.01;

  /** The unchanged lines, and how many of them are newly covered or no longer covered. */
  public record Existing(int total, int gained, int lost) {}

  /** The lines to look at, in the new version: two kinds from the patch, and two from the rest. */
  public record Lines(
      List<Location> uncovered,
      List<Location> unchecked,
      List<Location> gained,
      List<Location> lost) {}

  /** Refuses results that are not two versions of one project. */
  public static CoverageDiff between(Result before, Result after, Spectrum spectrum) {
    Snapshot old = Snapshot.of(before, spectrum);
    Snapshot now = Snapshot.of(after, spectrum);
    Survivors survivors = Survivors.between(old, now);
    if (survivors.lines().isEmpty() && Collections.disjoint(files(old), files(now))) {
      throw new InputException(
          "the two results have no file and no line in common, so they are not two versions of"
              + " one project.");
    }
    if ((old.sources().isEmpty() || now.sources().isEmpty()) && !old.lines().equals(now.lines())) {
      throw new InputException(
          "the "
              + (old.sources().isEmpty() ? "old" : "new")
              + " result holds no sources, so its lines cannot be followed."
              + " Run or import it again with --sources.");
    }
    return of(old, now, survivors);
  }

  public static CoverageDiff of(Snapshot before, Snapshot after, Survivors survivors) {
    List<Location> gained = new ArrayList<>();
    List<Location> lost = new ArrayList<>();
    Ratio deleted = Ratio.EMPTY;
    for (Location line : before.lines()) {
      Location target = survivors.lines().get(line);
      boolean wasCovered = before.covered().contains(line);
      if (target == null) {
        deleted = deleted.plus(wasCovered);
      } else if (wasCovered != after.covered().contains(target)) {
        (wasCovered ? lost : gained).add(target);
      }
    }
    Collections.sort(gained);
    Collections.sort(lost);
    Set<Location> kept = new HashSet<>(survivors.lines().values());
    List<Location> added = after.lines().stream().filter(line -> !kept.contains(line)).toList();
    Set<Location> checked = after.checked();
    Double was = before.total().percent();
    Double is = after.total().percent();
    return new CoverageDiff(
        before.total(),
        after.total(),
        share(added, after.covered()),
        checked == null ? null : share(added, checked),
        deleted,
        new Existing(kept.size(), gained.size(), lost.size()),
        was != null
            && is != null
            && Math.abs(is - was) < VISIBLE
            && gained.size() + lost.size() > 0,
        new Lines(
            added.stream().filter(line -> !after.covered().contains(line)).toList(),
            added.stream()
                .filter(after.covered()::contains)
                .filter(line -> checked != null && !checked.contains(line))
                .toList(),
            gained,
            lost),
        survivors.renames(),
        survivors.withoutSource());
  }

  /** The figures that a gate can ask for. */
  public Map<CoverageCriterion, Ratio> ofPatch() {
    Map<CoverageCriterion, Ratio> figures = new EnumMap<>(Map.of(CoverageCriterion.LINE, patch));
    if (checkedPatch != null) {
      figures.put(CoverageCriterion.CHECKED, checkedPatch);
    }
    return figures;
  }

  private static Ratio share(List<Location> lines, Set<Location> reached) {
    return new Ratio((int) lines.stream().filter(reached::contains).count(), lines.size());
  }

  private static Set<String> files(Snapshot snapshot) {
    return snapshot.lines().stream().map(Location::file).collect(Collectors.toSet());
  }
}
