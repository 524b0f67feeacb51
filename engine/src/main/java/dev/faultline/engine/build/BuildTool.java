package dev.faultline.engine.build;

import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What starts the test JVMs. Maven and Gradle can be told to add the agent to those alone. */
enum BuildTool {
  MAVEN,
  GRADLE,
  OTHER;

  /** Checks that would only stand between a red build and its tests. */
  private static final String MAVEN_SKIPS =
      "rat checkstyle pmd cpd spotbugs spotless.check fmt formatter license animal.sniffer"
          + " japicmp revapi dependency-check maven.javadoc gpg";

  static BuildTool of(List<String> command) {
    String program = command.get(command.size() > 1 && command.get(0).matches("(ba)?sh") ? 1 : 0);
    return switch (program.toLowerCase(Locale.ROOT).replaceAll(".*[/\\\\]|\\.(cmd|bat)$", "")) {
      case "mvn", "mvnw" -> MAVEN;
      case "gradle", "gradlew" -> GRADLE;
      default -> OTHER;
    };
  }

  /** The command that runs all of a project's tests, and goes on past a module that fails. */
  static List<String> commandFor(Path project) {
    if (!Files.isDirectory(project)) {
      throw new InputException(project + " is not a directory. Name a Maven or Gradle project.");
    }
    if (Files.isRegularFile(project.resolve("pom.xml"))) {
      List<String> command = launcher(project, "mvn", ".cmd");
      command.addAll(List.of("-B", "--fail-never", "test", "-Dfaultline.verify"));
      Stream.of(MAVEN_SKIPS.split(" ")).forEach(name -> command.add("-D" + name + ".skip=true"));
      return command;
    }
    if (Stream.of("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
        .anyMatch(name -> Files.isRegularFile(project.resolve(name)))) {
      List<String> command = launcher(project, "gradle", ".bat");
      command.addAll(List.of("--no-daemon", "--console=plain", "--continue", "test"));
      return command;
    }
    throw new InputException(
        project
            + " has no pom.xml or build.gradle. Name a Maven or Gradle project, or give --classes"
            + " and --test-classes, or end with -- and the command that runs the tests.");
  }

  /**
   * The same command for the tool on the PATH; empty if there is none, or no wrapper to replace.
   */
  List<String> withoutWrapper(List<String> command) {
    String windowsSuffix = this == MAVEN ? ".cmd" : ".bat";
    String program = (this == MAVEN ? "mvn" : "gradle") + (TestJvm.WINDOWS ? windowsSuffix : "");
    boolean installed =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .anyMatch(directory -> new File(directory, program).canExecute());
    if (!installed || new File(command.get(0)).getName().equals(program)) {
      return List.of();
    }
    return Stream.concat(
            Stream.of(program), command.stream().skip(command.get(0).equals("sh") ? 2 : 1))
        .toList();
  }

  /** The project's wrapper, which may lie with an enclosing project, or else the installed tool. */
  private static List<String> launcher(Path project, String tool, String windowsSuffix) {
    String suffix = TestJvm.WINDOWS ? windowsSuffix : "";
    for (Path directory = project; directory != null; directory = directory.getParent()) {
      Path wrapper = directory.resolve(tool + "w" + suffix);
      if (Files.isRegularFile(wrapper)) {
        // Archives and some checkouts lose the wrapper's permission to execute.
        return new ArrayList<>(
            Files.isExecutable(wrapper)
                ? List.of(wrapper.toString())
                : List.of("sh", wrapper.toString()));
      }
      if (Files.exists(directory.resolve(".git"))) {
        break;
      }
    }
    return new ArrayList<>(List.of(tool + suffix));
  }
}
