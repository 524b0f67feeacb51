package dev.faultline.engine.launch;

import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The agent's options. They go through a file, where a path needs no quoting.
 *
 * @param modelled globs on the classes for which the user has written rules
 * @param budget 0 for the agent's default
 * @param keepLast whether a test past its budget keeps its last events, and not its first
 * @param values whether values are recorded too
 * @param project the project's directory and jars, whose classes are traced under any name
 * @param favoured if any, the methods that keep their budget when the passing tests have used
 *     theirs
 * @param brief whether the tests are known to be soon over
 */
public record AgentSettings(
    boolean hitOnly,
    List<String> include,
    List<String> exclude,
    List<String> modelled,
    long budget,
    boolean keepLast,
    boolean values,
    List<Path> project,
    List<String> favoured,
    boolean brief) {
  /** The most words that the agent lets one test record. */
  public static final long MAX_BUDGET = 200_000_000;

  private static final String JAR = "faultline-agent.jar";

  /** Only counts the lines, of all classes but these. */
  AgentSettings counting(List<String> excluded) {
    return new AgentSettings(
        /* hitOnly= */ true,
        include,
        excluded,
        modelled,
        budget,
        keepLast,
        /* values= */ false,
        project,
        favoured,
        brief);
  }

  public AgentSettings keepingLast() {
    return new AgentSettings(
        hitOnly,
        include,
        exclude,
        modelled,
        budget,
        /* keepLast= */ true,
        values,
        project,
        favoured,
        brief);
  }

  /** Values take up to three words in four, and a budget that the user set is for the events. */
  public AgentSettings withValues() {
    return new AgentSettings(
        /* hitOnly= */ false,
        include,
        exclude,
        modelled,
        Math.min(4 * budget, MAX_BUDGET),
        /* keepLast= */ true,
        /* values= */ true,
        project,
        favoured,
        brief);
  }

  /** For a run around some failures. */
  public AgentSettings around(List<String> failing, boolean soonOver) {
    // A budget that the user set holds for every test.
    return new AgentSettings(
        hitOnly,
        include,
        exclude,
        modelled,
        budget,
        keepLast,
        values,
        project,
        budget > 0 ? List.of() : failing,
        soonOver);
  }

  /** Copies the agent and its options into a directory, and returns the JVM flag that starts it. */
  public String installIn(Path directory, Path traces) throws IOException {
    return flag(
        install(Files.createDirectories(directory)),
        directory.resolve("faultline-agent.properties"),
        traces,
        /* forks= */ null);
  }

  /** {@code forks} is a directory in which each JVM is to note how it was started. */
  TestJvm addTo(TestJvm jvm, Workspace workspace, Path traces, @Nullable Path forks)
      throws IOException {
    return (brief ? jvm.forBriefRun() : jvm)
        .withAgent(
            flag(workspace.embedded(JAR), workspace.newPath("agent.properties"), traces, forks));
  }

  private String flag(Path jar, Path file, Path traces, @Nullable Path forks) throws IOException {
    Properties settings = new Properties();
    settings.setProperty("out", traces.toAbsolutePath().toString());
    settings.setProperty("mode", hitOnly ? "hit" : values ? "values" : "slice");
    settings.setProperty("keep", keepLast ? "last" : "first");
    settings.setProperty("include", String.join(":", include));
    settings.setProperty("exclude", String.join(":", exclude));
    settings.setProperty("modelled", String.join(":", modelled));
    settings.setProperty(
        "project",
        project.stream()
            .map(path -> path.toAbsolutePath().normalize().toString())
            .collect(Collectors.joining(File.pathSeparator)));
    settings.setProperty("favoured", String.join("\n", favoured));
    if (budget > 0) {
      settings.setProperty("budget", Long.toString(budget));
    }

    if (forks != null) {
      settings.setProperty("forks", forks.toString());
    }
    if (Workspace.holds(jar)) {
      settings.setProperty("woven", String.valueOf(jar.getParent()));
    }
    try (Writer out = Files.newBufferedWriter(file)) {
      settings.store(out, null);
    }
    if (endsEarly(jar)) {
      throw new InputException(
          "a JVM cannot load an agent from a path with a '=', such as "
              + jar
              + ". Choose another temporary directory with -Djava.io.tmpdir.");
    }
    return "-javaagent:" + jar.toAbsolutePath() + "=options=" + spelling(file.toAbsolutePath());
  }

  /** Copies the agent into a directory, or if no JVM could load it there, into a temporary one. */
  private static Path install(Path directory) throws IOException {
    if (!endsEarly(directory)) {
      return Workspace.extract(JAR, directory);
    }
    Path temporary = Files.createTempDirectory("faultline-");
    temporary.toFile().deleteOnExit();
    temporary.resolve(JAR).toFile().deleteOnExit();
    return Workspace.extract(JAR, temporary);
  }

  private static boolean endsEarly(Path jar) {
    return jar.toAbsolutePath().toString().contains("=");
  }

  /** A comma could start another option, and the JVM garbles some letters outside ASCII. */
  private static String spelling(Path file) {
    return file.toString().matches("[ -~&&[^,]]*")
        ? file.toString()
        : file.toUri().toASCIIString().replace(",", "%2C");
  }
}
