package dev.faultline.cli;

import dev.faultline.engine.Project;
import dev.faultline.spectra.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Where the code is, for {@code run} and {@code analyze}. */
final class SubjectOptions {
  @Option(
      names = "--classes",
      paramLabel = "PATHS",
      description =
          "Production classes, whose lines are ranked: directories or jars, joined by '${sys:path.separator}'.")
  private List<String> classes = new ArrayList<>();

  @Option(names = "--test-classes", paramLabel = "PATHS", description = "Test classes.")
  private List<String> testClasses = new ArrayList<>();

  @Option(
      names = "--classpath",
      paramLabel = "PATHS",
      description = "What else the tests need. DIR/* stands for the jars in DIR.")
  private List<String> classPath = new ArrayList<>();

  @Option(names = "--sources", paramLabel = "PATHS", description = "Production and test sources.")
  private List<String> sources = new ArrayList<>();

  Project project(Path directory, List<String> command) {
    return new Project(
        directory, command, paths(classes), paths(testClasses), paths(classPath), paths(sources));
  }

  private static List<Path> paths(List<String> values) {
    List<Path> paths = new ArrayList<>();
    for (String entry :
        String.join(File.pathSeparator, values).strip().split(File.pathSeparator, -1)) {
      if (entry.matches("(.*[/\\\\])?\\*")) {
        paths.addAll(jarsIn(Path.of(entry.substring(0, entry.length() - 1))));
      } else if (!entry.isEmpty()) {
        paths.add(Path.of(entry));
      }
    }
    return paths;
  }

  private static List<Path> jarsIn(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(directory, e);
    }
  }
}
