package dev.faultline.engine.proof;

import dev.faultline.engine.proof.search.Experiment;
import dev.faultline.engine.proof.search.Experiment.Ending;
import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.vcs.Diff;
import dev.faultline.engine.vcs.History;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.engine.vcs.Snapshot;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof.Commit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the commit that made the causes guilty. Where several touched their lines, it bisects: the
 * lines are put back as a commit left them, and the test runs.
 */
final class GuiltyCommit {
  /** Gives the experiment for another diff of the same work tree. */
  interface Experiments {
    Experiment<Hunk> of(Diff diff) throws IOException;
  }

  private static final int MAX_COMMITS = 200;

  private final Snapshot snapshot;
  private final List<Hunk> causes;
  private final Set<String> paths;
  private final Map<String, List<Hunk>> regions = new HashMap<>();

  GuiltyCommit(Snapshot snapshot, List<Hunk> causes) {
    this.snapshot = snapshot;
    this.causes = causes;
    paths =
        causes.stream()
            .flatMap(hunk -> Stream.of(hunk.path(), hunk.oldPath()))
            .collect(Collectors.toSet());
  }

  /** {@link Commit#NONE} for an uncommitted edit; empty if the trials cannot tell. */
  Optional<Commit> find(Revision since, Experiments experiments) throws IOException {
    List<History.Entry> entries = since.history(paths).entries();
    if (entries.size() > MAX_COMMITS) {
      return Optional.empty();
    }
    List<Commit> touching = new ArrayList<>();
    for (History.Entry entry : entries) {
      if (touches(entry)) {
        touching.add(entry.commit());
      }
    }
    if (!region("HEAD").isEmpty()) {
      touching.add(Commit.NONE);
    }
    int passing = -1;
    int failing = touching.size() - 1;
    while (failing - passing > 1) {
      int middle = (passing + failing) / 2;
      Ending ending = endingAt(touching.get(middle), experiments);
      if (ending == Ending.CANNOT_RUN) {
        return Optional.empty();
      }
      passing = ending == Ending.PASSES ? middle : passing;
      failing = ending == Ending.PASSES ? failing : middle;
    }
    return touching.isEmpty() ? Optional.empty() : Optional.of(touching.get(failing));
  }

  /** A merge that only takes the lines from one side does not count. */
  private boolean touches(History.Entry entry) throws IOException {
    List<Object> own = textOf(region(entry.commit().id()));
    for (String parent : entry.parents()) {
      if (textOf(region(parent)).equals(own)) {
        return false;
      }
    }
    return true;
  }

  /** Without the old line numbers, which any edit above them changes. */
  private static List<Object> textOf(List<Hunk> hunks) {
    return hunks.stream()
        .<Object>map(
            hunk -> List.of(hunk.kind(), hunk.oldPath(), hunk.added(), hunk.removed().text()))
        .toList();
  }

  /** What has changed since a commit in the places of the causes. */
  private List<Hunk> region(String commit) throws IOException {
    List<Hunk> region = regions.get(commit);
    if (region == null) {
      region =
          snapshot.since(commit, paths::contains).hunks().stream()
              .filter(hunk -> causes.stream().anyMatch(cause -> overlap(hunk, cause)))
              .toList();
      regions.put(commit, region);
    }
    return region;
  }

  private static boolean overlap(Hunk hunk, Hunk cause) {
    if (!hunk.path().equals(cause.path())
        || (hunk.kind() == Hunk.Kind.MOVED) != (cause.kind() == Hunk.Kind.MOVED)) {
      return false;
    }
    Hunk.Lines one = hunk.added();
    Hunk.Lines other = cause.added();
    int shared =
        Math.min(one.after() + one.count(), other.after() + other.count())
            - Math.max(one.after(), other.after());
    return hunk.kind() != Hunk.Kind.EDITED
        || cause.kind() != Hunk.Kind.EDITED
        || shared > 0
        || (shared == 0 && Math.min(one.count(), other.count()) == 0);
  }

  private Ending endingAt(Commit commit, Experiments experiments) throws IOException {
    List<Hunk> region = region(commit.id());
    if (region.isEmpty()) {
      return Ending.FAILS;
    }
    try {
      Experiment<Hunk> experiment = experiments.of(snapshot.since(commit.id(), path -> true));
      Optional<Set<Hunk>> reverted = experiment.complete(region);
      return reverted.isPresent() && reverted.get().containsAll(region)
          ? experiment.run(reverted.get())
          : Ending.CANNOT_RUN;
    } catch (Unproved limit) {
      return Ending.CANNOT_RUN;
    }
  }
}
