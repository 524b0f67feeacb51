package dev.faultline.engine.proof.scratch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.GitProgram;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A copy of the work tree and its compiled classes, whose files can be changed and put back. */
final class Scratch implements AutoCloseable {
  private static final long MAX_BYTES = 2L << 30;

  /**
   * Tests may read a small file that Git ignores, such as local settings. A large one is a cache.
   */
  private static final long MAX_IGNORED_BYTES = 128 << 20;

  private static final long BYTES_PER_FILE = 4096;

  private final Tree tree;
  private final Workspace workspace = new Workspace();
  private final Path directory = Files.createDirectory(workspace.newPath("copy")).toRealPath();
  private final Path root;
  private final Map<Path, Path> outputs = new LinkedHashMap<>();
  private final Map<Path, Optional<String>> originals = new HashMap<>();
  private final Map<Path, Optional<String>> changes = new HashMap<>();

  Scratch(Tree tree) throws IOException {
    this.tree = tree;
    // Gradle names a project after its directory.
    Path name = tree.root().getFileName();
    root = directory.resolve("tree").resolve(name == null ? "root" : name.toString());
  }

  /**
   * Copies the work tree.
   *
   * @param classes directories and jars to leave out
   * @param ignored files and directories that Git does not know, of which the smallest are copied
   */
  void copyTree(List<Path> classes, List<Path> ignored) throws IOException {
    if (tree.files().stream().mapToLong(file -> size(tree.root().resolve(file))).sum()
        > MAX_BYTES) {
      throw new InputException("the work tree has more than 2 GB, which is too much to copy");
    }
    // Builds ask Git for a version, and masks ask it which files everybody can read.
    new GitProgram(directory, Map.of())
        .run(
            "clone",
            "--quiet",
            "--shared",
            "--no-checkout",
            tree.root().toString(),
            root.toString());
    new GitProgram(root, Map.of()).run("read-tree", "HEAD");
    List<Path> skipped =
        Stream.concat(classes.stream(), Stream.of(tree.results())).map(Scratch::real).toList();
    Predicate<Path> wanted = path -> skipped.stream().noneMatch(path::startsWith);
    for (String file : tree.files()) {
      copyAll(tree.root().resolve(file), wanted);
    }
    Map<Path, Long> sizes = new HashMap<>();
    ignored.stream().filter(wanted).forEach(path -> sizes.put(path, sizeOfAll(path, wanted)));
    long total = 0;
    for (Map.Entry<Path, Long> each :
        sizes.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
      total += each.getValue();
      if (total <= MAX_IGNORED_BYTES) {
        copyAll(each.getKey(), wanted);
      }
    }
  }

  /** Stops counting once that is too much to copy. */
  private static long sizeOfAll(Path start, Predicate<Path> wanted) {
    long bytes = 0;
    try (Stream<Path> walk = Files.walk(start)) {
      Iterator<Path> all = walk.filter(wanted).iterator();
      while (all.hasNext() && bytes <= MAX_IGNORED_BYTES) {
        bytes += size(all.next());
      }
      return bytes;
    } catch (IOException | UncheckedIOException unreadable) {
      return MAX_IGNORED_BYTES + 1;
    }
  }

  private static long size(Path file) {
    return BYTES_PER_FILE + file.toFile().length();
  }

  private void copyAll(Path start, Predicate<Path> wanted) throws IOException {
    if (!Files.exists(start, NOFOLLOW_LINKS)) {
      return;
    }
    try (Stream<Path> walk = Files.walk(start)) {
      for (Path from : walk.filter(wanted).toList()) {
        Path to = inCopy(from);
        // A submodule's .git points at the user's repository.
        if (from.endsWith(".git") && !Files.isDirectory(from)) {
          continue;
        }
        if (!Files.isSymbolicLink(from)) {
          copy(from, to);
        } else if (!Files.exists(to, NOFOLLOW_LINKS)) {
          Path target = real(from);
          Files.createDirectories(to.getParent());
          Files.createSymbolicLink(to, target.startsWith(tree.root()) ? inCopy(target) : target);
        }
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    if (Files.isDirectory(from)) {
      Files.createDirectories(to);
    } else if (Files.isRegularFile(from) && Files.isReadable(from)) {
      // Creating a directory that exists costs an exception, and there may be thousands of files.
      Path folder = Objects.requireNonNull(to.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** Copies a directory of classes, or unpacks a jar. Returns the directory. */
  Path copyClasses(Path entry) throws IOException {
    Path real = real(entry);
    boolean inPlace = Files.isDirectory(real) && real.startsWith(tree.root());
    Path copy = inPlace ? inCopy(real) : directory.resolve("classes-" + outputs.size());
    outputs.put(real, copy);
    try (FileSystem jar = Files.isDirectory(real) ? null : FileSystems.newFileSystem(real)) {
      Path start = jar == null ? real : jar.getPath("/");
      try (Stream<Path> walk = Files.walk(start, FileVisitOption.FOLLOW_LINKS)) {
        for (Path from : walk.toList()) {
          copy(from, copy.resolve(start.relativize(from).toString()));
        }
      }
    }
    return copy;
  }

  /** Where a path of the user's is in the copy; the path itself if it was not copied. */
  Path map(Path path) {
    Path real = real(path);
    Path output = outputs.get(real);
    if (output != null || !real.startsWith(tree.root())) {
      return output == null ? path : output;
    }
    return Files.isRegularFile(real) && !Files.exists(inCopy(real)) ? path : inCopy(real);
  }

  private Path inCopy(Path real) {
    return root.resolve(tree.root().relativize(real));
  }

  /** Through its links, as far as it exists. */
  static Path real(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
    }
  }

  Path root() {
    return root;
  }

  /** For what is no part of the copy. */
  Path newDirectory() throws IOException {
    return Files.createTempDirectory(directory, "work");
  }

  /** Writes a file of the copy, or deletes it if the content is empty. */
  void change(Path file, Optional<String> content) throws IOException {
    if (!originals.containsKey(file)) {
      originals.put(file, read(file));
    }
    changes.put(file, content);
    write(file, content);
  }

  /** All changes since the last {@link #reset}. */
  Map<Path, Optional<String>> changes() {
    return Map.copyOf(changes);
  }

  void reset() throws IOException {
    for (Path file : changes.keySet()) {
      write(file, originals.getOrDefault(file, Optional.empty()));
    }
    changes.clear();
  }

  static Optional<String> read(Path file) throws IOException {
    return Files.isRegularFile(file)
        ? Optional.of(Files.readString(file, ISO_8859_1))
        : Optional.empty();
  }

  private void write(Path file, Optional<String> content) throws IOException {
    if (!real(file).startsWith(directory)) {
      throw new InputException(root.relativize(file) + " lies behind a link out of the work tree");
    }
    if (content.isEmpty()) {
      Files.deleteIfExists(file);
    } else {
      Files.createDirectories(file.getParent());
      Files.writeString(file, content.get(), ISO_8859_1);
    }
  }

  @Override
  public void close() throws IOException {
    workspace.close();
  }
}
