package dev.faultline.extension;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.Properties;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** Changes the projects in memory once Maven has read them, as the engine's settings file asks. */
public final class Participant extends AbstractMavenLifecycleParticipant {
  private static final String SUREFIRE = "org.apache.maven.plugins:maven-surefire-plugin";
  private static final String FAILSAFE = "org.apache.maven.plugins:maven-failsafe-plugin";

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    // Removed, since Surefire would hand them to the tests as system properties.
    Object file = session.getUserProperties().remove("faultline.build");
    // Set when the goals are the engine's choice, and not the user's.
    boolean chosen = session.getUserProperties().remove("faultline.verify") != null;
    if (file == null) {
      return;
    }
    try (Reader in = Files.newBufferedReader(Paths.get(file.toString()), UTF_8)) {
      Properties settings = new Properties();
      settings.load(in);
      NamedClasses named = new NamedClasses(TestPlugins.list(settings, "includes"));
      for (MavenProject project : session.getProjects()) {
        if (chosen) {
          Jacoco.idle(project);
        }
        LineNumbers.ensure(project, session);
        TestPlugins plugins = new TestPlugins(project, session, settings);
        Plugin surefire = project.getPlugin(SUREFIRE);
        if (surefire != null) {
          plugins.configure(surefire);
          named.restrict(surefire, project.getPlugin(FAILSAFE));
        }
        Plugin failsafe = project.getPlugin(FAILSAFE);
        if (failsafe != null) {
          plugins.configure(failsafe);
          if (chosen && !failsafe.getExecutions().isEmpty()) {
            session.getRequest().setGoals(Collections.singletonList("verify"));
          }
        }
      }
      LayoutFile.write(session.getAllProjects(), Paths.get(settings.getProperty("layout")));
    } catch (IOException e) {
      throw new MavenExecutionException("Faultline cannot prepare the build: " + e, e);
    }
  }
}
