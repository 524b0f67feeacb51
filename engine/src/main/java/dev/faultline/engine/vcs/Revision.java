package dev.faultline.engine.vcs;

import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The revision of {@code --since}, from which a run's changes are counted. */
public final class Revision {
  private static final String DEEPEN =
      " Fetch its history with 'git fetch --unshallow', or check out with fetch-depth: 0.";

  private final String ref;
  private final GitProgram git;
  private final String commit;
  private final List<String> warnings;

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
    Map<String, String> oldPaths = changedFiles();
    String others = git.run("ls-files", "-z", "--others", "--exclude-standard");
    Set<String> untracked = Set.copyOf(List.of(others.split("\0")));
    Set<Location> lines = new HashSet<>();
    Set<Location> deletions = new HashSet<>();
    for (Map.Entry<String, SourceFile> each : result.sources().entrySet()) {
      String file = each.getKey();
      SourceFile source = each.getValue();
      String path = source.workTreePath();
      String old = oldPaths.get(path);
      if (old != null || (!path.isEmpty() && untracked.contains(path))) {
        FileDiff diff = old == null ? FileDiff.ofNewFile(source.text()) : diff(old, path);
        diff.changed().forEach(line -> lines.add(new Location(file, line)));
        diff.deletions().forEach(line -> deletions.add(new Location(file, line)));
      }
    }
    if (result.sources().values().stream().allMatch(source -> source.workTreePath().isEmpty())) {
      return warn(
          result,
          List.of("--since marks nothing, because no source was found. Name them with --sources."));
    }
    return warn(result, warnings).with(Fact.CHANGES, new Changes(ref, lines, deletions));
  }

  /** For each tracked file that differs, its path at the revision. */
  private Map<String, String> changedFiles() throws IOException {
    Deque<String> words =
        new ArrayDeque<>(
            List.of(git.run("diff", "--name-status", "-z", "-M", commit, "--").split("\0")));
    Map<String, String> oldPaths = new HashMap<>();
    while (words.size() > 1) {
      boolean renamed = words.remove().startsWith("R");
      String old = words.remove();
      oldPaths.put(renamed ? words.remove() : old, old);
    }
    return oldPaths;
  }

  private FileDiff diff(String old, String path) throws IOException {
    return FileDiff.parse(
        git.run(
            "diff",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--text",
            "--inter-hunk-context=0",
            "--ignore-space-at-eol",
            "-M",
            commit,
            "--",
            old,
            path));
  }
}
