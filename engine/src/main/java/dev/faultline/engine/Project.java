package dev.faultline.engine;

import dev.faultline.engine.build.Layout;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The code to examine, and how its tests start: with the command if there is one, else from the
 * class files if any are named, else with the directory's Maven or Gradle build. Every path in a
 * list is a directory or a jar.
 *
 * @param directory where a command runs, and what the paths of sources are relative to
 * @param classes production classes, whose lines are ranked
 * @param classPath what else the tests need
 * @param sources production and test sources
 */
@Api
public record Project(
    Path directory,
    List<String> command,
    List<Path> classes,
    List<Path> testClasses,
    List<Path> classPath,
    List<Path> sources) {
  /**
   * Creates a project.
   *
   * @throws InputException if a path is missing that no command could still build
   */
  public Project {
    directory = directory.toAbsolutePath().normalize();
    command = List.copyOf(command);
    classes = absolute("--classes", classes, command.isEmpty());
    testClasses = absolute("--test-classes", testClasses, command.isEmpty());
    classPath = absolute("--classpath", classPath, true);
    sources = absolute("--sources", sources, command.isEmpty());
    if (!Files.isDirectory(directory)) {
      throw new InputException(
          directory
              + (Files.exists(directory) ? " is not a directory" : " does not exist")
              + ". Name the project's directory.");
    }
  }

  /** A Maven or Gradle project, or one whose traces are to be analyzed. */
  public static Project in(Path directory) {
    return command(directory, List.of());
  }

  /** A project whose tests this command runs. */
  public static Project command(Path directory, List<String> command) {
    return new Project(directory, command, List.of(), List.of(), List.of(), List.of());
  }

  /** Compiled code, whose tests Faultline finds and runs itself. */
  public static Project compiled(
      List<Path> classes, List<Path> testClasses, List<Path> classPath, List<Path> sources) {
    return new Project(Path.of(""), List.of(), classes, testClasses, classPath, sources);
  }

  boolean isCompiled() {
    return command.isEmpty()
        && !(classes.isEmpty() && testClasses.isEmpty() && classPath.isEmpty());
  }

  Layout layout() {
    return new Layout(classes, testClasses, sources);
  }

  private static List<Path> absolute(String option, List<Path> paths, boolean mustExist) {
    for (Path path : paths) {
      if (mustExist && !Files.exists(path)) {
        throw new InputException(
            option
                + ": "
                + path
                + " does not exist. Correct the path, or build the project first.");
      }
    }
    return paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
  }
}
