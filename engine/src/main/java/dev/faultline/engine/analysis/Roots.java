package dev.faultline.engine.analysis;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads files from a directory or a jar alike. A root that does not exist is empty. */
final class Roots {
  private Roots() {}

  /** The chosen files by their path in the root, with forward slashes. */
  static Map<String, byte[]> read(Path root, Predicate<String> chosen) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    if (Files.isDirectory(root)) {
      for (Path file : filesIn(root)) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (chosen.test(name) && Files.isRegularFile(file)) {
          files.put(name, Files.readAllBytes(file));
        }
      }
    } else if (Files.isRegularFile(root)) {
      try (ZipFile jar = new ZipFile(root.toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (!entry.isDirectory() && chosen.test(entry.getName())) {
            try (InputStream in = jar.getInputStream(entry)) {
              files.put(entry.getName(), in.readAllBytes());
            }
          }
        }
      } catch (ZipException e) {
        throw new InputException(root + " is neither a directory nor a jar.", e);
      }
    }
    return files;
  }

  /** Changes when a class file is added to a root or removed from it. */
  static long fingerprint(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      return Files.exists(root) ? 1 : 0;
    }
    return filesIn(root).stream().filter(file -> file.toString().endsWith(".class")).count();
  }

  private static List<Path> filesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory, FileVisitOption.FOLLOW_LINKS)) {
      return files.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
