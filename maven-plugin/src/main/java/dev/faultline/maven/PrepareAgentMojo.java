package dev.faultline.maven;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Puts the agent in front of the property {@code argLine}, and removes the last build's traces. */
@Mojo(name = "prepare-agent", defaultPhase = LifecyclePhase.INITIALIZE, threadSafe = true)
public final class PrepareAgentMojo extends FaultlineMojo {
  /** Globs on the names of the only classes to trace, tests included. */
  @Parameter(property = "faultline.includes")
  private List<String> includes = List.of();

  /** Globs on the names of classes not to trace. */
  @Parameter(property = "faultline.excludes")
  private List<String> excludes = List.of();

  /** Records coverage alone. */
  @Parameter(property = "faultline.hitOnly", defaultValue = "false")
  private boolean hitOnly;

  /** The events to record per test. */
  @Parameter(property = "faultline.budget")
  private @Nullable Long budget;

  @Override
  void perform() throws IOException {
    if (project.getPackaging().equals("pom")) {
      return;
    }
    for (Path stale : traceFiles()) {
      Files.delete(stale);
    }
    Path out = outputDirectory.toPath();
    Options options = Options.storingIn(out).include(includes).exclude(excludes).hitOnly(hitOnly);
    String flag =
        Faultline.prepareAgent(
            out,
            Files.createDirectories(traceDirectory()),
            budget == null ? options : options.budget(budget));
    String argLine =
        (Faultline.STACK_FLAG
                + " "
                + Faultline.HUGE_METHODS_FLAG
                + " \""
                + flag
                + "\" "
                + project.getProperties().getProperty(propertyName))
            .strip();
    project.getProperties().setProperty(propertyName, argLine);
    getLog().info(propertyName + " set to " + argLine);
  }
}
