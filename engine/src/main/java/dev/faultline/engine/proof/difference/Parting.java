package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.Alignment.Pair;
import dev.faultline.engine.proof.difference.Run.Visit;
import dev.faultline.engine.proof.difference.Sequences.Match;
import dev.faultline.engine.vcs.ChangeMarks;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a call of the failing run and its twin part.
 *
 * @param last what both did last; null at their start
 * @param failing what the failing call did until they met again or it ended
 * @param passing likewise
 */
record Parting(@Nullable Pair last, List<Visit> failing, List<Visit> passing, Match frames) {
  /** The visits on either side of the point at which they part. */
  Stream<Visit> nearest() {
    return Stream.concat(Stream.ofNullable(last).map(Pair::failing), firsts());
  }

  private Stream<Visit> firsts() {
    return Stream.of(failing, passing).flatMap(visits -> visits.stream().limit(1));
  }

  /** Whether they part at code that only one version has, and not at a branch. */
  boolean startsInHunk() {
    return firsts()
        .map(visit -> visit.place().hunk())
        .anyMatch(hunk -> hunk != null && (isEmpty(hunk.added()) || isEmpty(hunk.removed())));
  }

  private static boolean isEmpty(Hunk.Lines lines) {
    return ChangeMarks.code(lines).isEmpty();
  }

  /** The execution of the failing run at which it shows. */
  int execution(Run run) {
    if (startsInHunk() && !failing.isEmpty()) {
      return failing.get(0).first();
    }
    return last == null ? run.visitsOf(frames.left()).get(0).first() : last.failing().last();
  }

  Difference describe(Run failingRun, Run passingRun) {
    Location location = failingRun.inspector.location(execution(failingRun));
    return new Difference(
        Difference.Kind.BRANCH,
        startsInHunk() && failing.isEmpty()
            ? new Location(location.file(), passing.get(0).place().line())
            : location,
        "",
        next(failingRun, frames.left(), last == null ? null : last.failing(), "new"),
        next(passingRun, frames.right(), last == null ? null : last.passing(), "old"));
  }

  /** What a call did after a visit, in words. */
  private static String next(Run run, int frame, @Nullable Visit after, String version) {
    List<Visit> visits = run.visitsOf(frame);
    int index =
        after == null
            ? 0
            : Collections.binarySearch(visits, after, Comparator.comparing(Visit::first)) + 1;
    if (index == visits.size()) {
      return run.threw(frame) ? "threw" : "returned";
    }
    Visit next = visits.get(index);
    return (next.isOfHunk() ? "ran the " + version + " code at line " : "went on to line ")
        + next.place().line();
  }
}
