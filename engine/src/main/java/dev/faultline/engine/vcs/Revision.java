package dev.faultline.engine.vcs;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The revision of {@code --since}, from which a run's changes are counted. */
public final class Revision {
  private static final String DEEPEN =
      " Fetch its history with 'git fetch --unshallow', or check out with fetch-depth: 0.";

  private final String ref;
  private final GitProgram git;
  private final String commit;
  private final List<String> warnings;

  /** By the files that were marked. A run stores its result several times. */
  private final Map<Map<String, String>, Changes> marks = new HashMap<>();

  private Revision(String ref, GitProgram git, String commit, List<String> warnings) {
    this.ref = ref;
    this.git = git;
    this.commit = commit;
    this.warnings = warnings;
  }

  /**
   * Finds where the work tree's history left that of the revision, so that what another branch has
   * done since then counts as no change.
   *
   * @throws InputException if there is no repository around the directory, or no such revision
   */
  public static Revision resolve(Path directory, String ref) throws IOException {
    GitProgram.Answer top =
        new GitProgram(directory, Map.of()).ask("", "rev-parse", "--show-toplevel");
    if (top.status() != 0) {
      throw new InputException(
          "--since needs a Git work tree around " + directory + ". Git says: " + top.errors());
    }
    // GIT_DIFF_OPTS wins over every other way to ask for lines of context.
    GitProgram git =
        new GitProgram(
            Path.of(top.output()),
            Map.of("GIT_LITERAL_PATHSPECS", "1", "GIT_DIFF_OPTS", "--unified=0"));
    boolean shallow = git.run("rev-parse", "--is-shallow-repository").equals("true");
    Optional<String> found =
        ref.matches("[-^].*")
            ? Optional.empty()
            : ask(git, "rev-parse", "--verify", "--quiet", ref + "^{commit}");
    String advice =
        shallow
            ? "This is a shallow clone." + DEEPEN
            : "Name a commit, a tag or a branch, such as HEAD~1 or origin/main.";
    String named =
        found.orElseThrow(
            () -> new InputException("--since: unknown revision '" + ref + "'. " + advice));
    Optional<String> fork = ask(git, "merge-base", named, "HEAD");
    String warning =
        "This shallow clone does not reach back to where it left "
            + ref
            + ", so what changed on either side is marked."
            + DEEPEN;
    return new Revision(
        ref, git, fork.orElse(named), fork.isEmpty() && shallow ? List.of(warning) : List.of());
  }

  /**
   * What to try when the user named no revision: the last commit, and then the one before it. None
   * outside a repository, or without Git.
   */
  public static List<Revision> recent(Path directory) throws IOException {
    List<Revision> found = new ArrayList<>();
    try {
      found.add(resolve(directory, "HEAD"));
      found.add(resolve(directory, "HEAD~1"));
    } catch (InputException noSuchCommit) {
      // The user did not ask for Git, so it owes no answer.
    }
    return found;
  }

  private static Optional<String> ask(GitProgram git, String... arguments) throws IOException {
    GitProgram.Answer answer = git.ask("", arguments);
    return answer.status() == 0 ? Optional.of(answer.output()) : Optional.empty();
  }

  /** If Git fails now, that is only a warning: the run may have taken hours. */
  public static Result mark(Optional<Revision> since, Result result) {
    Result unmarked = result.with(Fact.CHANGES, Changes.NONE);
    try {
      return since.isPresent() ? since.get().mark(unmarked) : unmarked;
    } catch (IOException | InputException e) {
      return warn(unmarked, List.of("--since marks nothing: " + e.getMessage()));
    }
  }

  private static Result warn(Result result, List<String> more) {
    return result.withWarnings(
        Stream.concat(result.warnings().stream(), more.stream()).distinct().toList());
  }

  /** The result with the changes to its sources, uncommitted ones included. */
  public Result mark(Result result) throws IOException {
    Map<String, String> files = new HashMap<>();
    result.sources().forEach((file, source) -> files.put(source.workTreePath(), file));
    files.remove("");
    if (files.isEmpty()) {
      return warn(
          result,
          List.of("--since marks nothing, because no source was found. Name them with --sources."));
    }
    Changes changes = marks.get(files);
    if (changes == null) {
      try (Snapshot snapshot = snapshot(files::containsKey)) {
        changes = ChangeMarks.of(ref, snapshot.since(commit, files::containsKey).hunks(), files);
      }
      marks.put(files, changes);
    }
    return warn(result, warnings).with(Fact.CHANGES, changes);
  }

  /** The work tree as it is now, with the untracked files whose paths are wanted. */
  public Snapshot snapshot(Predicate<String> wanted) throws IOException {
    return Snapshot.of(git, wanted);
  }

  public Path root() {
    return git.directory();
  }

  /** The commit that changes are counted from, under the name that the user gave. */
  public Proof.Commit base() {
    return new Proof.Commit(commit, ref);
  }

  /** The commits since then that touched these paths. */
  public History history(Collection<String> paths) throws IOException {
    return History.read(git, commit, paths);
  }
}
