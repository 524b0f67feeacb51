package dev.faultline.cli;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with the options of {@code run} that {@code history} passes on for each commit. */
final class CommitBuild {
  @Option(names = "--tests", paramLabel = "GLOBS", description = "As for run.")
  private List<String> tests = new ArrayList<>();

  @Option(names = "--exclude-tests", paramLabel = "GLOBS", description = "As for run.")
  private List<String> excludeTests = new ArrayList<>();

  @Option(names = "--java-home", paramLabel = "DIR", description = "As for run.")
  private @Nullable Path javaHome;

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "As for run.")
  private List<String> jvmArgs = new ArrayList<>();

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "As for run.")
  private @Nullable Double timeout;

  @Option(names = "--hit-only", description = "As for run: faster, and no checked coverage.")
  private boolean hitOnly;

  @Option(
      names = "--classes",
      paramLabel = "PATHS",
      description = "Where COMMAND puts the classes, from the project's directory.")
  private String classes = "";

  @Option(names = "--test-classes", paramLabel = "PATHS", description = "And the test classes.")
  private String testClasses = "";

  @Option(names = "--sources", paramLabel = "PATHS", description = "And where the sources lie.")
  private String sources = "";

  /** Everything that can change a result. */
  String describe(List<String> command) {
    return Arrays.asList(
            command,
            tests,
            excludeTests,
            javaHome,
            jvmArgs,
            timeout,
            hitOnly,
            classes,
            testClasses,
            sources)
        .toString();
  }

  void run(Path directory, List<String> command, Path out) throws IOException {
    Faultline.run(
        new Project(
            directory,
            command,
            in(directory, classes),
            in(directory, testClasses),
            List.of(),
            in(directory, sources)),
        Options.storingIn(out)
            .tests(tests)
            .excludeTests(excludeTests)
            .javaHome(javaHome)
            .jvmArgs(jvmArgs)
            .timeout(timeout == null ? null : Duration.ofMillis((long) Math.ceil(timeout * 1000)))
            .hitOnly(hitOnly)
            .defUse(false));
  }

  private static List<Path> in(Path directory, String paths) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(paths)
        .filter(path -> !path.isEmpty())
        .map(directory::resolve)
        .toList();
  }
}
