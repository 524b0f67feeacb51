package dev.faultline.engine.analysis;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads files from a directory or a jar alike. A root that does not exist is empty. */
final class Roots {
  /** Changes when a file is written. */
  record Stamp(long size, FileTime modified) {}

  private Roots() {}

  /** The chosen files by their path in the root, with forward slashes. */
  static Map<String, byte[]> read(Path root, Predicate<String> chosen) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try {
      open(root, chosen).forEach((name, content) -> files.put(name, content.get()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return files;
  }

  /** As {@link #read}, but a directory's files are read only when they are asked for. */
  static Map<String, Supplier<byte[]>> open(Path root, Predicate<String> chosen)
      throws IOException {
    Map<String, Supplier<byte[]>> files = new TreeMap<>();
    if (Files.isDirectory(root)) {
      for (Path file : filesIn(root).keySet()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (chosen.test(name)) {
          files.put(name, () -> bytesOf(file));
        }
      }
    } else if (Files.isRegularFile(root)) {
      try (ZipFile jar = new ZipFile(root.toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (!entry.isDirectory() && chosen.test(entry.getName())) {
            try (InputStream in = jar.getInputStream(entry)) {
              byte[] bytes = in.readAllBytes();
              files.put(entry.getName(), () -> bytes);
            }
          }
        }
      } catch (ZipException e) {
        throw new InputException(root + " is neither a directory nor a jar.", e);
      }
    }
    return files;
  }

  private static byte[] bytesOf(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Of each class file in a directory, or of the jar. */
  static Map<Path, Stamp> stamps(Path root) throws IOException {
    Map<Path, Stamp> files = Files.exists(root) ? filesIn(root) : new HashMap<>();
    files.keySet().removeIf(file -> !file.equals(root) && !file.toString().endsWith(".class"));
    return files;
  }

  private static Map<Path, Stamp> filesIn(Path root) throws IOException {
    Map<Path, Stamp> files = new HashMap<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              files.put(file, new Stamp(attributes.size(), attributes.lastModifiedTime()));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }
}
