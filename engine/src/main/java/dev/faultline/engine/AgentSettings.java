package dev.faultline.engine;

import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The agent's options. They go through a file, where a path needs no quoting. */
final class AgentSettings {
  static final String JAR = "faultline-agent.jar";

  private AgentSettings() {}

  /** Writes the file, and returns the JVM flag that starts the agent with it. */
  static String flag(Path jar, Path file, Path traces, Options options, boolean keepLast)
      throws IOException {
    Properties settings = new Properties();
    settings.setProperty("out", traces.toAbsolutePath().toString());
    settings.setProperty("mode", options.hitOnly ? "hit" : "slice");
    settings.setProperty("keep", keepLast ? "last" : "first");
    settings.setProperty("include", String.join(":", options.include));
    settings.setProperty("exclude", String.join(":", options.exclude));
    if (options.budget > 0) {
      settings.setProperty("budget", Long.toString(options.budget));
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
  static Path install(Path directory) throws IOException {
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

  static String flag(Workspace workspace, Path traces, Options options, boolean keepLast)
      throws IOException {
    return flag(
        workspace.embedded(JAR), workspace.newPath("agent.properties"), traces, options, keepLast);
  }
}
