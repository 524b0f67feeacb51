package dev.faultline.extension;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** Changes the projects in memory once Maven has read them, as the engine's settings file asks. */
public final class Participant extends AbstractMavenLifecycleParticipant {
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
      List<MavenProject> described = session.getAllProjects();
      if (Boolean.parseBoolean(settings.getProperty("onlyNeeded"))) {
        boolean whole = session.getProjects().size() == described.size();
        NeededModules.keep(session, TestPlugins.list(settings, "includes"));
        described = whole ? session.getProjects() : described;
      }
      if (chosen && session.getProjects().stream().anyMatch(Participant::runsFailsafe)) {
        session.getRequest().setGoals(Collections.singletonList("verify"));
      }
      String gates = settings.getProperty("runGates");
      if (gates == null) {
        prepareTests(session, settings, chosen);
      } else {
        Gates.prepare(session, gates.equals("with tests"));
      }
      LayoutFile.write(described, Paths.get(settings.getProperty("layout")));
    } catch (IOException e) {
      throw new MavenExecutionException("Faultline cannot prepare the build: " + e, e);
    }
  }

  private static void prepareTests(MavenSession session, Properties settings, boolean chosen)
      throws IOException {
    NamedClasses named = new NamedClasses(TestPlugins.list(settings, "includes"));
    for (MavenProject project : session.getProjects()) {
      if (chosen && Gates.existIn(project, session)) {
        Files.write(Paths.get(settings.getProperty("gatesLeftOut")), new byte[0]);
      }
      // Some of the tests would fail a coverage gate that all of them pass.
      if (chosen || TestPlugins.areNarrowed(settings)) {
        Jacoco.idle(project);
      }
      LineNumbers.ensure(project, session);
      TestPlugins.of(project).forEach(new TestPlugins(project, session, settings)::configure);
      Plugin surefire = project.getPlugin(TestPlugins.SUREFIRE);
      if (surefire != null) {
        named.restrict(surefire, project.getPlugin(TestPlugins.FAILSAFE));
      }
    }
  }

  private static boolean runsFailsafe(MavenProject project) {
    Plugin failsafe = project.getPlugin(TestPlugins.FAILSAFE);
    return failsafe != null && !failsafe.getExecutions().isEmpty();
  }
}
