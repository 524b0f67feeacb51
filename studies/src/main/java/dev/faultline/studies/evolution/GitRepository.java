package dev.faultline.studies.evolution;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.eclipse.jgit.util.FileUtils;

/** The user's repository, which is only ever read. */
final class GitRepository implements AutoCloseable {
  private static final String UNSHALLOW = " Fetch the rest with 'git fetch --unshallow'.";

  private final Repository repository;
  private final Path project;

  private GitRepository(Repository repository, Path project) {
    this.repository = repository;
    this.project = project;
  }

  /** Opens the repository at this directory, or around it. */
  static GitRepository open(Path directory) throws IOException {
    GitSettings.isolate();
    if (!Files.isDirectory(directory)) {
      throw new InputException(directory + " is not a directory. Name a Git repository.");
    }
    Path real = directory.toRealPath();
    FileRepositoryBuilder builder = new FileRepositoryBuilder().findGitDir(real.toFile());
    if (builder.getGitDir() == null) {
      throw new InputException(directory + " is not in a Git repository.");
    }
    Path top = real;
    while (top != null && !Files.exists(top.resolve(".git"))) {
      top = top.getParent();
    }
    Repository repository = builder.build();
    return new GitRepository(
        repository, top == null || repository.isBare() ? Path.of("") : top.relativize(real));
  }

  /** The first-parent line of {@code A..B}, oldest first, after its base; or one commit alone. */
  List<Commit> commits(String range) throws IOException {
    int dots = range.indexOf("..");
    if (range.contains("...")) {
      throw new InputException("write the range as OLD..NEW, with two dots: " + range);
    }
    try (RevWalk walk = new RevWalk(repository)) {
      if (dots < 0) {
        return List.of(describe(walk.parseCommit(resolve(range))));
      }
      RevCommit from = walk.parseCommit(resolve(range.substring(0, dots)));
      RevCommit commit = walk.parseCommit(resolve(range.substring(dots + 2)));
      Deque<Commit> commits = new ArrayDeque<>(List.of(describe(commit)));
      while (!walk.isMergedInto(commit, from)) {
        if (commit.getParentCount() == 0) {
          throw new InputException(
              isShallow()
                  ? "the range " + range + " reaches beyond this shallow clone." + UNSHALLOW
                  : "the two ends of " + range + " share no history.");
        }
        commit = walk.parseCommit(commit.getParent(0));
        commits.addFirst(describe(commit));
      }
      if (commits.size() == 1) {
        throw new InputException("the range " + range + " holds no commit. Write it as OLD..NEW.");
      }
      return List.copyOf(commits);
    }
  }

  ChangeKind kindOfChange(Commit from, Commit to) throws IOException {
    try (RevWalk commits = new RevWalk(repository);
        TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(commits.parseTree(ObjectId.fromString(from.id())));
      walk.addTree(commits.parseTree(ObjectId.fromString(to.id())));
      walk.setRecursive(true);
      walk.setFilter(TreeFilter.ANY_DIFF);
      List<String> paths = new ArrayList<>();
      while (walk.next()) {
        paths.add(walk.getPathString());
      }
      return ChangeKind.of(paths);
    }
  }

  /**
   * Makes the directory a fresh repository at this commit, which borrows the user's objects, since
   * some builds ask Git for their version. Returns where the project lies in it.
   */
  Path checkOut(Commit commit, Path directory) throws IOException {
    delete(directory);
    try {
      Git.init().setDirectory(directory.toFile()).call().close();
      Path common = repository.getCommonDirectory().toPath().toAbsolutePath();
      Files.writeString(
          directory.resolve(".git/objects/info/alternates"), common.resolve("objects") + "\n");
      if (isShallow()) {
        Files.copy(common.resolve("shallow"), directory.resolve(".git/shallow"));
      }
      try (Git git = Git.open(directory.toFile())) {
        git.checkout().setName(commit.id()).call();
      }
    } catch (GitAPIException | JGitInternalException e) {
      throw new InputException("cannot check out " + commit.shortId() + ": " + e.getMessage(), e);
    }
    return directory.resolve(project);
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

  private ObjectId resolve(String revision) throws IOException {
    String name = revision.isEmpty() ? "HEAD" : revision;
    ObjectId id;
    try {
      id = repository.resolve(name + "^{commit}");
    } catch (RevisionSyntaxException
        | AmbiguousObjectException
        | IncorrectObjectTypeException
        | MissingObjectException e) {
      id = null;
    }
    if (id == null) {
      throw new InputException(
          "unknown revision '"
              + name
              + "'."
              + (isShallow() ? " This is a shallow clone." + UNSHALLOW : ""));
    }
    return id;
  }

  private boolean isShallow() throws IOException {
    return !repository.getObjectDatabase().getShallowCommits().isEmpty();
  }

  private static Commit describe(RevCommit commit) {
    return new Commit(commit.name(), commit.getShortMessage());
  }

  @Override
  public void close() {
    repository.close();
  }
}
