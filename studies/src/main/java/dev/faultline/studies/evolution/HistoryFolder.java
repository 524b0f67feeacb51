package dev.faultline.studies.evolution;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a history keeps its work tree and each commit's results, so that it can resume. The marker
 * file holds the options that the results were measured with.
 */
final class HistoryFolder implements AutoCloseable {
  private static final String MARKER = "faultline-history";
  private static final String HEADER = "Faultline history, version 1\n";

  private final Path root;
  private final FileChannel lock;

  private HistoryFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  static HistoryFolder open(Path root, String options) throws IOException {
    Path marker = root.resolve(MARKER);
    if (Files.exists(root) && !Files.exists(marker) && !isEmptyDirectory(root)) {
      throw new InputException(root + " exists and holds no history. Name another --out.");
    }
    if (holdsResults(root.resolve("commits"))
        && !Files.readString(marker).equals(HEADER + options)) {
      throw new InputException(
          "the history in "
              + root
              + " was measured with other options. Repeat those, or name another --out.");
    }
    Files.createDirectories(root);
    Files.writeString(marker, HEADER + options);
    FileChannel lock =
        FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (!acquire(lock)) {
      lock.close();
      throw new InputException("another faultline history is at work in " + root + ".");
    }
    return new HistoryFolder(root.toAbsolutePath().normalize(), lock);
  }

  Path workTree() {
    return root.resolve("work");
  }

  Path result(Commit commit, int run) {
    return result(root, commit, run);
  }

  static Path result(Path root, Commit commit, int run) {
    return root.resolve("commits").resolve(commit.id()).resolve("run-" + run);
  }

  /** Where a result is made. It gets its real name only once it is whole. */
  Path unfinished() throws IOException {
    Path unfinished = root.resolve("unfinished");
    GitRepository.delete(unfinished);
    return unfinished;
  }

  void finish(Commit commit, int run) throws IOException {
    Files.createDirectories(folder(commit));
    Files.move(root.resolve("unfinished"), result(commit, run));
    Files.deleteIfExists(note(commit));
  }

  Optional<String> whySkipped(Commit commit) throws IOException {
    return Files.exists(note(commit))
        ? Optional.of(Files.readString(note(commit)))
        : Optional.empty();
  }

  /** Keeps what the build left, such as its log, and points the reason there. */
  void skip(Commit commit, String reason) throws IOException {
    Path unfinished = root.resolve("unfinished");
    Path failed = Files.createDirectories(folder(commit)).resolve("failed");
    GitRepository.delete(failed);
    if (Files.exists(unfinished)) {
      Files.move(unfinished, failed);
    }
    Files.writeString(note(commit), reason.replace(unfinished.toString(), failed.toString()));
  }

  void forget(Commit commit) throws IOException {
    Files.deleteIfExists(note(commit));
  }

  private Path note(Commit commit) {
    return folder(commit).resolve("skipped.txt");
  }

  private Path folder(Commit commit) {
    return Objects.requireNonNull(result(commit, 1).getParent());
  }

  private static boolean holdsResults(Path commits) throws IOException {
    if (!Files.isDirectory(commits)) {
      return false;
    }
    try (Stream<Path> folders = Files.list(commits)) {
      return folders.anyMatch(folder -> Files.exists(folder.resolve("run-1")));
    }
  }

  private static boolean acquire(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisJvm) {
      return false;
    }
  }

  private static boolean isEmptyDirectory(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return false;
    }
    try (Stream<Path> entries = Files.list(path)) {
      return entries.findAny().isEmpty();
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      GitRepository.delete(workTree());
      GitRepository.delete(root.resolve("unfinished"));
    }
  }
}
