package dev.faultline.benchmarks.subjects;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Copies, lists and empties trees of files. */
public final class Trees {
  private Trees() {}

  /** Copies the files of a directory or a jar. As on a class path, a file already there wins. */
  public static void copy(Path from, Path to, Predicate<String> wanted) throws IOException {
    if (Files.isDirectory(from)) {
      for (String name : files(from)) {
        Path target = to.resolve(name).normalize();
        if (wanted.test(name) && target.startsWith(to.normalize()) && !Files.exists(target)) {
          Files.createDirectories(target.resolve("..").normalize());
          Files.copy(from.resolve(name), target);
        }
      }
    } else if (Files.exists(from)) {
      try (FileSystem jar = FileSystems.newFileSystem(from)) {
        copy(jar.getPath("/"), to, wanted);
      } catch (ZipException | ProviderNotFoundException e) {
        throw new InputException(from + " is neither a directory nor a jar.", e);
      }
    } else {
      throw new InputException(from + " does not exist.");
    }
  }

  /** The relative paths of the files under a directory, sorted, with forward slashes. */
  public static List<String> files(Path root) throws IOException {
    String separator = root.getFileSystem().getSeparator();
    try (Stream<Path> paths = Files.walk(root.toRealPath())) {
      Path real = root.toRealPath();
      return paths
          .filter(Files::isRegularFile)
          .map(file -> real.relativize(file).toString().replace(separator, "/"))
          .sorted()
          .toList();
    }
  }

  /** Makes this an empty directory, and returns it. */
  public static Path fresh(Path directory) throws IOException {
    if (Files.exists(directory, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(directory)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
    return Files.createDirectories(directory);
  }
}
