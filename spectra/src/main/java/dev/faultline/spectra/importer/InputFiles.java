package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the files of a format that keeps one file for each test. */
final class InputFiles {
  private InputFiles() {}

  /** The file itself, or a directory's files with one of these endings, by name. */
  static List<Path> in(Path path, String... endings) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          all.filter(file -> endsWith(file, endings) && Files.isRegularFile(file))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputException(
            path + " holds no file that ends in " + String.join(" or ", endings) + ".");
      }
      return files;
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  static boolean endsWith(Path file, String... endings) {
    return Arrays.stream(endings).anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  /** A file names its test, unless all the files share one name: then its directory does. */
  static String testName(Path file, List<Path> all) {
    Path name = file.getFileName();
    if (all.size() > 1
        && all.stream().allMatch(other -> other.endsWith(name))
        && file.getParent() != null) {
      return String.valueOf(file.getParent().getFileName());
    }
    return name.toString().replaceFirst("\\.[^.]*$", "");
  }
}
