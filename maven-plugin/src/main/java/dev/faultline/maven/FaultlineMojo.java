package dev.faultline.maven;

import dev.faultline.spectra.InputException;
import dev.faultline.trace.TraceFormat;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What the goals share. */
public abstract class FaultlineMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  /** Where the agent, the traces, the result and the report go. */
  @Parameter(
      property = "faultline.outputDirectory",
      defaultValue = "${project.build.directory}/faultline")
  File outputDirectory;

  /** The property that carries the agent's flag to Surefire and Failsafe. */
  @Parameter(property = "faultline.propertyName", defaultValue = "argLine")
  String propertyName;

  /** Leaves the tests as they are. */
  @Parameter(property = "faultline.skip", defaultValue = "false")
  boolean skip;

  FaultlineMojo() {}

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    // A pom that says @{argLine} needs the property, with or without the agent.
    project.getProperties().putIfAbsent(propertyName, "");
    if (skip) {
      getLog().info("Skipping Faultline because faultline.skip is set.");
      return;
    }
    try {
      perform();
    } catch (InputException e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException("Reading or writing failed: " + e.getMessage(), e);
    }
  }

  abstract void perform() throws IOException, MojoFailureException;

  final Path traceDirectory() {
    return outputDirectory.toPath().resolve("traces");
  }

  final List<Path> traceFiles() throws IOException {
    if (!Files.isDirectory(traceDirectory())) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(traceDirectory())) {
      return files.filter(file -> file.toString().endsWith(TraceFormat.SUFFIX)).toList();
    }
  }
}
