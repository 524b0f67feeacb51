package dev.faultline.engine.paths;

import dev.faultline.spectra.InputException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the classes on the tests' class path without loading any. */
final class ClassFiles implements Closeable {
  private static final String SUFFIX = ".class";

  private final URLClassLoader finder;
  private final Map<String, Optional<ClassHeader>> headers = new HashMap<>();

  ClassFiles(List<Path> classPath) throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath.get(i).toUri().toURL();
    }
    finder = new URLClassLoader(urls, null);
  }

  /** The internal names of the classes in a directory or a jar. */
  static List<String> list(Path root) throws IOException {
    if (Files.isDirectory(root)) {
      try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        int prefix = root.resolve("x").toString().length() - 1;
        return classNames(
            files
                .skip(1)
                .map(file -> file.toString().substring(prefix).replace(File.separatorChar, '/')));
      }
    }
    try (ZipFile jar = new ZipFile(root.toFile())) {
      return classNames(jar.stream().map(ZipEntry::getName));
    } catch (ZipException e) {
      throw new InputException(root + " is neither a directory nor a jar.", e);
    }
  }

  private static List<String> classNames(Stream<String> files) {
    return files
        .filter(file -> file.endsWith(SUFFIX) && !file.startsWith("META-INF/"))
        .map(file -> file.substring(0, file.length() - SUFFIX.length()))
        .toList();
  }

  @Nullable URL find(String name) {
    return finder.findResource(name + SUFFIX);
  }

  /** Null for a class of the JDK, or one that is missing or malformed. */
  @Nullable ClassHeader header(String name) {
    return headers.computeIfAbsent(name, this::read).orElse(null);
  }

  private Optional<ClassHeader> read(String name) {
    URL url = name.startsWith("java/") ? null : find(name);
    if (url == null) {
      return Optional.empty();
    }
    // Through the loader, which closes the jars that it opens.
    try (InputStream in = finder.getResourceAsStream(name + SUFFIX)) {
      return Optional.ofNullable(in == null ? null : ClassHeader.read(in.readAllBytes()))
          .filter(header -> header.name.equals(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    finder.close();
  }
}
