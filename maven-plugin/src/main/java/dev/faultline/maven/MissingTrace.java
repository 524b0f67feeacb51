package dev.faultline.maven;

import dev.faultline.spectra.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Works out why a module has no trace. */
record MissingTrace(MavenProject project, MavenSession session, String propertyName) {
  /**
   * Returns the harmless reason.
   *
   * @throws InputException if tests ran without the agent
   */
  String excuse(Path traces) {
    if (!new File(project.getBuild().getTestOutputDirectory()).isDirectory()) {
      return "the module has no tests.";
    }
    if (Stream.of(setting("skipTests"), property("maven.test.skip"), configured("skip"))
        .flatMap(Optional::stream)
        .anyMatch(Boolean::parseBoolean)) {
      return "the tests were skipped.";
    }
    if (!Files.isDirectory(traces)) {
      throw noTrace("the goal prepare-agent has not run. Run it before the tests");
    }
    if (setting("forkCount").filter("0"::equals).isPresent()) {
      throw noTrace("forkCount is 0, and an agent needs a JVM of its own. Set it to 1");
    }
    if (configured("argLine")
        .filter(line -> !line.contains("{" + propertyName + "}"))
        .isPresent()) {
      throw noTrace("Surefire's <argLine> hides the agent. Add @{" + propertyName + "} to it");
    }
    if (session.getUserProperties().containsKey(propertyName)) {
      throw noTrace(
          "-D" + propertyName + " hides the agent. Move its flags to the pom's properties");
    }
    return "no test has run since prepare-agent.";
  }

  private static InputException noTrace(String reason) {
    return new InputException("No trace was written: " + reason + ".");
  }

  private Optional<String> setting(String name) {
    return configured(name).or(() -> property(name));
  }

  private Optional<String> property(String name) {
    return Optional.ofNullable(
        session.getUserProperties().getProperty(name, project.getProperties().getProperty(name)));
  }

  private Optional<String> configured(String name) {
    return Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-surefire-plugin"))
        .<ConfigurationContainer>flatMap(
            plugin -> Stream.concat(plugin.getExecutions().stream(), Stream.of(plugin)))
        .flatMap(container -> Stream.ofNullable((Xpp3Dom) container.getConfiguration()))
        .flatMap(configuration -> Stream.ofNullable(configuration.getChild(name)))
        .map(Xpp3Dom::getValue)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
