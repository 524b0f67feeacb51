package dev.faultline.engine.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run's temporary directory and child processes. Closing it ends and removes both. */
public final class Workspace implements AutoCloseable {
  private static final String PREFIX = "faultline-run-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
  private static final String LOCK = "lock";

  private final @Nullable Workspace outer;
  private final Path directory;
  private final FileChannel lock;
  private final Children children = new Children();
  private int files;

  public Workspace() throws IOException {
    this(null);
  }

  /** One that uses the {@linkplain #embedded embedded files} of another, which must outlive it. */
  public Workspace(@Nullable Workspace outer) throws IOException {
    this.outer = outer;
    directory =
        Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-").toAbsolutePath();
    lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    lock.lock();
    if (outer == null) {
      sweep(directory);
    }
  }

  /** Removes what killed runs have left beside this directory. */
  private static void sweep(Path own) {
    try (DirectoryStream<Path> all = Files.newDirectoryStream(own.getParent(), PREFIX + "*-*")) {
      for (Path other : all) {
        if (isAbandoned(other, own)) {
          deleteTree(other);
        }
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // They only take up room.
    }
  }

  /** The lock has the last word, since the owner may run in another container. */
  private static boolean isAbandoned(Path other, Path own) {
    Matcher name = NAME.matcher(String.valueOf(other.getFileName()));
    if (!name.matches() || ProcessHandle.of(Long.parseLong(name.group(1))).isPresent()) {
      return false;
    }
    try (FileChannel channel = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
      return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))
          && channel.tryLock() != null;
    } catch (IOException | OverlappingFileLockException notOurs) {
      return false;
    }
  }

  /** Whether a file lies in the workspace of any run, and so is Faultline's own. */
  public static boolean holds(Path file) {
    Path folder = file.getParent();
    return folder != null
        && folder.getNameCount() > 0
        && NAME.matcher(folder.getFileName().toString()).matches()
        && Files.exists(folder.resolve(LOCK));
  }

  public Children children() {
    return children;
  }

  /** Locked for as long as this process lives, so a child can tell when its parent is gone. */
  public Path lockFile() {
    return directory.resolve(LOCK);
  }

  /** A path that nothing uses yet. */
  public Path newPath(String name) {
    return directory.resolve(++files + "-" + name);
  }

  public Path write(String name, Properties properties) throws IOException {
    Path file = newPath(name);
    try (Writer out = Files.newBufferedWriter(file)) {
      properties.store(out, null);
    }
    return file;
  }

  /** A copy of a file that the engine's jar carries for other JVMs. */
  public synchronized Path embedded(String name) throws IOException {
    if (outer != null) {
      return outer.embedded(name);
    }
    Path file = directory.resolve(name);
    return Files.exists(file) ? file : extract(name, directory);
  }

  /** Copies an embedded file into any directory, over an earlier copy. */
  public static Path extract(String name, Path directory) throws IOException {
    try (InputStream in = Workspace.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException(name + " is missing: build with 'mvn package'");
      }
      Files.copy(in, directory.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      return directory.resolve(name);
    }
  }

  @Override
  public void close() throws IOException {
    children.cancel();
    lock.close();
    deleteTree(directory);
  }

  /** Removes as much as it can: a leftover file must not fail a finished run. */
  public static void deleteTree(Path root) {
    try (Stream<Path> walk = Files.walk(root)) {
      List<Path> paths = walk.sorted(Comparator.reverseOrder()).toList();
      paths.forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException gone) {
      // Already removed, or still held by a process on Windows.
    }
  }
}
