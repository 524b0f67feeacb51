package dev.faultline.studies.evolution;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/**
 * Measures each commit of a range in a work tree of its own, and follows the lines through them.
 *
 * @param out where results are kept; what is there already is not measured again
 * @param options the build's options as text, to tell whether those results are comparable
 * @param runs how often to run each commit; more than once reveals flaky coverage
 * @param retry whether to try the commits again that were skipped before
 */
public record HistoryWalk(
    Path out,
    Build build,
    String options,
    Spectrum spectrum,
    int runs,
    boolean retry,
    Consumer<String> progress) {
  /** Builds and tests one version. */
  public interface Build {
    /**
     * Stores the project's result in {@code out}.
     *
     * @throws InputException if the project does not build
     */
    void run(Path project, Path out) throws IOException;
  }

  public HistoryWalk {
    if (runs < 1) {
      throw new InputException("--repeat must be 1 or more.");
    }
  }

  /** A folder in the user's cache, since one inside the repository would touch it. */
  public static Path defaultOut(Path repository, String options) {
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    Path project = repository.toAbsolutePath().normalize();
    return (cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
        .resolve("faultline/history")
        .resolve(
            project.getFileName()
                + "-"
                + HexFormat.of().toHexDigits((project + options).hashCode()));
  }

  /** Where the result of the last commit that has one is stored. */
  public Path lastResult(History history) {
    List<History.Entry> built =
        history.commits().stream().filter(entry -> entry.skipped() == null).toList();
    return HistoryFolder.result(out, built.get(built.size() - 1).commit(), 1);
  }

  public History follow(Path repositoryDirectory, String range) throws IOException {
    try (GitRepository repository = GitRepository.open(repositoryDirectory)) {
      List<Commit> commits = repository.commits(range);
      try (HistoryFolder folder = HistoryFolder.open(out, repository.project() + "\n" + options)) {
        Trail trail = new Trail(repository);
        for (int i = 0; i < commits.size(); i++) {
          Commit commit = commits.get(i);
          progress.accept(
              "[%d/%d] %s %s".formatted(i + 1, commits.size(), commit.shortId(), commit.subject()));
          List<Snapshot> snapshots = measure(repository, folder, commit);
          if (snapshots.isEmpty()) {
            trail.skip(commit, folder.whySkipped(commit).orElseThrow());
          } else {
            trail.add(commit, snapshots);
          }
        }
        if (trail.isEmpty()) {
          String reason = folder.whySkipped(commits.get(commits.size() - 1)).orElseThrow();
          // The cause is then likely the machine or the call, so a later call should try afresh.
          for (Commit commit : commits) {
            folder.forget(commit);
          }
          throw new InputException("no commit of " + range + " builds. The last one: " + reason);
        }
        return trail.history();
      }
    }
  }

  private List<Snapshot> measure(GitRepository repository, HistoryFolder folder, Commit commit)
      throws IOException {
    List<Snapshot> snapshots = new ArrayList<>();
    for (int run = 1; run <= runs; run++) {
      if (!Files.exists(folder.result(commit, run))) {
        if (!retry && folder.whySkipped(commit).isPresent()) {
          break;
        }
        try {
          build.run(repository.checkOut(commit, folder.workTree()), folder.unfinished());
        } catch (InputException broken) {
          folder.skip(commit, String.valueOf(broken.getMessage()));
          progress.accept("skipped run " + run + ": " + folder.whySkipped(commit).orElseThrow());
          break;
        }
        folder.finish(commit, run);
      }
      snapshots.add(
          Snapshot.of(ResultStore.read(folder.result(commit, run), Snapshot.PARTS), spectrum));
    }
    return snapshots;
  }
}
