package dev.faultline.engine;

import dev.faultline.engine.process.Workspace;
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
    return "-javaagent:" + jar.toAbsolutePath() + "=options=" + file.toAbsolutePath();
  }

  static String flag(Workspace workspace, Path traces, Options options, boolean keepLast)
      throws IOException {
    return flag(
        workspace.embedded(JAR), workspace.newPath("agent.properties"), traces, options, keepLast);
  }
}
