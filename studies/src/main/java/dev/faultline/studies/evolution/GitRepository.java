package dev.faultline.studies.evolution;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jgit.util.FileUtils;

/** The user's repository, which is only ever read. */
final class GitRepository implements AutoCloseable {
  private static final String UNSHALLOW = " Fetch the rest with 'git fetch --unshallow'.";

  private final Path common;
  private final Path project;

  /** What a partial clone fetches on demand goes here, and not among the user's objects. */
  private final Path objects = Files.createTempDirectory("faultline-objects");

  private final GitProgram git;

  private GitRepository(Path directory, Path common, Path project) throws IOException {
    this.common = common;
    this.project = project;
    this.git = new GitProgram(directory, Map.of("GIT_OBJECT_DIRECTORY", objects.toString()));
    borrow(objects, common.resolve("objects"));
  }

  /** Opens the repository at this directory, or around it. */
  static GitRepository open(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new InputException(directory + " is not a directory. Name a Git repository.");
    }
    Path real = directory.toRealPath();
    GitProgram git = new GitProgram(real, Map.of());
    GitProgram.Answer common = git.ask("", "rev-parse", "--git-common-dir");
    if (common.status() != 0) {
      throw new InputException(
          directory + " is not in a Git repository that can be read: " + common.errors());
    }
    return new GitRepository(
        real,
        real.resolve(common.output()).normalize(),
        Path.of(git.run("rev-parse", "--show-prefix")));
  }

  /** The first-parent line of {@code A..B}, oldest first, after its base; or one commit alone. */
  List<Commit> commits(String range) throws IOException {
    int dots = range.indexOf("..");
    if (range.contains("...")) {
      throw new InputException("write the range as OLD..NEW, with two dots: " + range);
    }
    if (dots < 0) {
      return firstParents(resolve(range), 1);
    }
    String from = resolve(range.substring(0, dots));
    String to = resolve(range.substring(dots + 2));
    int count =
        Integer.parseInt(git.run("rev-list", "--first-parent", "--count", from + ".." + to, "--"));
    if (count == 0) {
      throw new InputException("the range " + range + " holds no commit. Write it as OLD..NEW.");
    }
    List<Commit> commits = firstParents(to, count + 1);
    if (commits.size() == count) {
      throw new InputException(
          isShallow()
              ? "the range " + range + " reaches beyond this shallow clone." + UNSHALLOW
              : "the two ends of " + range + " share no history.");
    }
    return commits;
  }

  private List<Commit> firstParents(String newest, int count) throws IOException {
    String listed =
        git.run(
            "rev-list",
            "--first-parent",
            "--reverse",
            "--encoding=UTF-8",
            "--format=oneline",
            "--max-count=" + count,
            newest,
            "--");
    // Only a line feed ends a line here. A subject may hold any other control character.
    return Pattern.compile("\n")
        .splitAsStream(listed)
        .map(line -> line.replaceAll("[\\p{Cc}\\u2028\\u2029]", " ").split(" ", 2))
        .map(words -> new Commit(words[0], words.length > 1 ? words[1] : ""))
        .toList();
  }

  ChangeKind kindOfChange(Commit from, Commit to) throws IOException {
    String paths = git.run("diff-tree", "-r", "-z", "--name-only", from.id(), to.id());
    return ChangeKind.of(
        Pattern.compile("\0").splitAsStream(paths).filter(path -> !path.isEmpty()).toList());
  }

  /**
   * Makes the directory a fresh repository at this commit, with the user's objects and tags, since
   * some builds ask Git for their version. Returns where the project lies in it.
   */
  Path checkOut(Commit commit, Path directory) throws IOException {
    delete(directory);
    // The user's settings for line ends and filters must not change what is measured.
    GitProgram copy =
        new GitProgram(
            Files.createDirectories(directory),
            Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));
    copy.run(
        "init", "--template=", "--object-format=" + git.run("rev-parse", "--show-object-format"));
    borrow(directory.resolve(".git/objects"), objects);
    if (isShallow()) {
      Files.copy(common.resolve("shallow"), directory.resolve(".git/shallow"));
    }
    if (git.ask("", "config", "--get-regexp", "\\.promisor$|\\.partialclone$").status() == 0) {
      // To count their lines, Git fetches all the commit's missing files in one request.
      git.run(
          "diff-tree",
          "-r",
          "--shortstat",
          git.run("hash-object", "-t", "tree", "--stdin"),
          commit.id());
    }
    copy.run("checkout", "--detach", commit.id(), "--");
    String tags = git.run("for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags");
    if (!tags.isEmpty()) {
      copy.ask(tags + "\n", "update-ref", "--stdin");
    }
    return directory.resolve(project);
  }

  private static void borrow(Path objects, Path lender) throws IOException {
    Files.writeString(
        Files.createDirectories(objects.resolve("info")).resolve("alternates"), lender + "\n");
  }

  /** Links are removed, not followed. */
  static void delete(Path directory) throws IOException {
    FileUtils.delete(
        directory.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING | FileUtils.RETRY);
  }

  /** The project's directory from the top of the repository. */
  Path project() {
    return project;
  }

  private String resolve(String revision) throws IOException {
    String name = revision.isEmpty() ? "HEAD" : revision;
    GitProgram.Answer id =
        git.ask("", "rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}");
    if (id.status() != 0) {
      throw new InputException(
          "unknown revision '"
              + name
              + "'."
              + (isShallow() ? " This is a shallow clone." + UNSHALLOW : ""));
    }
    return id.output();
  }

  private boolean isShallow() {
    return Files.exists(common.resolve("shallow"));
  }

  @Override
  public void close() throws IOException {
    delete(objects);
  }
}
