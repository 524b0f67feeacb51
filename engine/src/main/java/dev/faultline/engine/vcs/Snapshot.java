package dev.faultline.engine.vcs;

import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.FileVersions;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The work tree with its untracked files, in an index of its own. So a move that was not staged is
 * a rename, and Git writes nothing to the user's repository.
 */
public final class Snapshot implements AutoCloseable {
  private final GitProgram git;
  private final Workspace workspace = new Workspace();
  private final Path directory = workspace.newPath("git");
  private final GitProgram index;

  private Snapshot(GitProgram git) throws IOException {
    this.git = git;
    Map<String, String> environment = new HashMap<>(git.environment());
    environment.put("GIT_INDEX_FILE", directory.resolve("index").toString());
    environment.put("GIT_OBJECT_DIRECTORY", directory.resolve("objects").toString());
    index = new GitProgram(git.directory(), environment);
  }

  /** Takes in the untracked files that are wanted, unless Git ignores them. */
  static Snapshot of(GitProgram git, Predicate<String> wanted) throws IOException {
    Snapshot snapshot = new Snapshot(git);
    try {
      snapshot.fill(wanted);
      return snapshot;
    } catch (IOException | RuntimeException e) {
      snapshot.close();
      throw e;
    }
  }

  private void fill(Predicate<String> wanted) throws IOException {
    Files.writeString(
        Files.createDirectories(directory.resolve("objects/info")).resolve("alternates"),
        inRepository("objects") + "\n");
    Path own = inRepository("index");
    if (Files.exists(own)) {
      // Git compares the index's own time with those of the files.
      Files.copy(own, directory.resolve("index"), StandardCopyOption.COPY_ATTRIBUTES);
    }
    // A name that ends in a slash is another repository.
    List<String> untracked =
        list("--others").stream().filter(path -> !path.endsWith("/")).filter(wanted).toList();
    if (!untracked.isEmpty()) {
      GitProgram.Answer added =
          index.ask(
              String.join("\0", untracked),
              "add",
              "--intent-to-add",
              "--pathspec-from-file=-",
              "--pathspec-file-nul");
      if (added.status() != 0) {
        throw new InputException("git add failed: " + added.errors());
      }
    }
  }

  private Path inRepository(String name) throws IOException {
    return root().resolve(git.run("rev-parse", "--git-path", name));
  }

  private List<String> list(String... options) throws IOException {
    String[] command =
        Stream.concat(Stream.of("ls-files", "-z", "--exclude-standard"), Stream.of(options))
            .toArray(String[]::new);
    return Stream.of(index.run(command).split("\0")).filter(path -> !path.isEmpty()).toList();
  }

  public Path root() {
    return git.directory();
  }

  /** The paths of the tracked files, and of the untracked ones that were taken in. */
  public List<String> files() throws IOException {
    return list("--cached");
  }

  /** The files and whole directories that Git ignores, or that were not wanted. */
  public List<Path> leftOut() throws IOException {
    return Stream.concat(
            list("--others", "--directory", "--ignored").stream(),
            list("--others", "--directory").stream())
        .map(root()::resolve)
        .toList();
  }

  /** The changes since a commit to the files whose paths are wanted. */
  public Diff since(String commit, Predicate<String> wanted) throws IOException {
    return new DiffReader(index, commit, new FileVersions(git, commit)).read(wanted);
  }

  /** How many files differ from a commit. */
  public long changedFiles(String commit) throws IOException {
    return index.run("diff", "--name-only", commit, "--").lines().count();
  }

  @Override
  public void close() throws IOException {
    workspace.close();
  }
}
