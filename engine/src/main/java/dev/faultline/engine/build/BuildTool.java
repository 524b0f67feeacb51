package dev.faultline.engine.build;

import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What starts the test JVMs. A tool that can be told to add the agent to those alone is one
 * constant here, with a plugin of its own that reads the settings of {@link BuildRun}.
 */
enum BuildTool {
  MAVEN("mvn", ".cmd", "pom.xml") {
    /** Checks that would only stand between a red build and its tests. */
    private static final String SKIPS =
        "rat checkstyle pmd cpd spotbugs spotless.check fmt formatter license animal.sniffer"
            + " japicmp revapi dependency-check maven.javadoc gpg";

    @Override
    List<String> testArguments() {
      return Stream.concat(
              gateArguments().stream(),
              Stream.of(SKIPS.split(" ")).map(name -> "-D" + name + ".skip=true"))
          .toList();
    }

    @Override
    List<String> gateArguments() {
      return List.of("-B", "--fail-never", "test", "-Dfaultline.verify");
    }

    @Override
    List<String> pluginFlags(Workspace workspace) throws IOException {
      return List.of(
          "-Dmaven.ext.class.path=" + workspace.embedded("faultline-maven-extension.jar"));
    }

    @Override
    Map<Event, String> patterns() {
      return Map.of(
          Event.STARTED, "Scanning for projects",
          Event.COMPILE_FAILED,
              "^\\[ERROR] Failed to execute goal \\S+:(compile|testCompile|test-compile) ",
          Event.TESTS_SKIPPED, "Tests are skipped",
          Event.TESTS_FAILED,
              "^\\[ERROR] There (are test failures|(is|are) \\d+ flakes? and failOnFlakeCount)",
          Event.TEST_JVM_DIED,
              "^\\[ERROR].*(The forked VM terminated|There was an error in the forked process"
                  + "|There was a timeout)");
    }

    @Override
    List<String> errors(List<String> output, boolean failed) {
      // A test may print the errors of a build of its own. Those of this build follow its result.
      int result = output.size() - 1;
      while (result > 0 && !output.get(result).matches("\\[INFO] BUILD (SUCCESS|FAILURE)")) {
        result--;
      }
      List<String> goals =
          output.stream()
              .skip(Math.max(result, 0))
              .filter(line -> line.startsWith("[ERROR] Failed to execute goal "))
              .toList();
      return !goals.isEmpty() || !failed
          ? goals
          : output.stream()
              .filter(Pattern.compile("^\\[(ERROR|FATAL)] +\\S").asPredicate())
              .toList();
    }
  },

  GRADLE("gradle", ".bat", "build.gradle build.gradle.kts settings.gradle settings.gradle.kts") {
    @Override
    List<String> testArguments() {
      return List.of("--no-daemon", "--console=plain", "--continue", "faultlineTests");
    }

    @Override
    List<String> gateArguments() {
      return List.of("--no-daemon", "--console=plain", "--continue", "check");
    }

    /** A cached configuration would skip the script, and isolated projects need that cache. */
    @Override
    List<String> pluginFlags(Workspace workspace) throws IOException {
      return List.of(
          "--init-script",
          workspace.embedded("faultline.gradle").toString(),
          "-Dorg.gradle.isolated-projects=false",
          "-Dorg.gradle.unsafe.isolated-projects=false",
          "-Dorg.gradle.configuration-cache=false",
          "-Dorg.gradle.unsafe.configuration-cache=false");
    }

    @Override
    Map<Event, String> patterns() {
      return Map.of(
          Event.STARTED, "^FAILURE: |^BUILD ",
          Event.COMPILE_FAILED, "^Execution failed for task '.*:compile\\w*'",
          Event.TESTS_FAILED, "^faultline: tests failed in :",
          Event.TEST_JVM_DIED, "Process 'Gradle Test Executor \\d+' finished with non-zero");
    }

    @Override
    List<String> errors(List<String> output, boolean failed) {
      List<String> explanation = new ArrayList<>();
      boolean inside = false;
      for (String line : output) {
        if (line.startsWith("* ")) {
          inside = line.startsWith("* What went wrong");
        } else if (inside && failed) {
          explanation.add(line);
        }
      }
      return explanation;
    }
  },

  /** Any other command, which gets the agent through its environment. */
  OTHER("", "", "");

  /** What a line of a build's output can tell. */
  enum Event {
    STARTED,
    COMPILE_FAILED,
    TESTS_SKIPPED,
    TESTS_FAILED,
    TEST_JVM_DIED;

    /** In the words of any tool, since a script of the user's may start one. */
    boolean isToldBy(List<String> output) {
      return Stream.of(BuildTool.values())
          .flatMap(tool -> Stream.ofNullable(tool.patterns().get(this)))
          .anyMatch(pattern -> output.stream().anyMatch(Pattern.compile(pattern).asPredicate()));
    }
  }

  private final String program;
  private final String windowsSuffix;
  private final String buildFiles;

  BuildTool(String program, String windowsSuffix, String buildFiles) {
    this.program = program;
    this.windowsSuffix = windowsSuffix;
    this.buildFiles = buildFiles;
  }

  /** They run all of a project's tests, and go on past a module that fails. */
  List<String> testArguments() {
    return List.of();
  }

  /** They run the checks that {@link #testArguments} leave out. */
  List<String> gateArguments() {
    return List.of();
  }

  List<String> pluginFlags(Workspace workspace) throws IOException {
    return List.of();
  }

  /** The regular expression that finds each event in a line of the tool's output. */
  Map<Event, String> patterns() {
    return Map.of();
  }

  /** The lines of a build's output that say what went wrong, beyond failing tests. */
  List<String> errors(List<String> output, boolean failed) {
    return List.of();
  }

  static BuildTool of(List<String> command) {
    String word = command.get(command.size() > 1 && command.get(0).matches("(ba)?sh") ? 1 : 0);
    String name = word.toLowerCase(Locale.ROOT).replaceAll(".*[/\\\\]|\\.(cmd|bat)$", "");
    return Stream.of(values())
        .filter(tool -> name.matches(tool.program + "w?"))
        .findFirst()
        .orElse(OTHER);
  }

  static List<String> commandFor(Path project, Function<BuildTool, List<String>> arguments) {
    if (!Files.isDirectory(project)) {
      throw new InputException(project + " is not a directory. Name a Maven or Gradle project.");
    }
    for (BuildTool tool : values()) {
      if (Stream.of(tool.buildFiles.split(" "))
          .anyMatch(name -> Files.isRegularFile(project.resolve(name)))) {
        List<String> command = launcher(project, tool.program, tool.windowsSuffix);
        command.addAll(arguments.apply(tool));
        return command;
      }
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
    String program = this.program + (TestJvm.WINDOWS ? windowsSuffix : "");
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
