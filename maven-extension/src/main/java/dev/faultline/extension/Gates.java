package dev.faultline.extension;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** The checks besides tests that can fail a build. The engine skips them while it traces. */
final class Gates {
  private static final Pattern SKIPPED =
      Pattern.compile(
          "\\b(rat|checkstyle|pmd|spotbugs|spotless|fmt|formatter|license|animal-sniffer|japicmp"
              + "|revapi|dependency-check|javadoc|gpg)\\b");

  private Gates() {}

  static boolean existIn(MavenProject project, MavenSession session) {
    return Jacoco.hasGate(project, session)
        || project.getBuildPlugins().stream()
            .filter(plugin -> !plugin.getExecutions().isEmpty())
            .anyMatch(plugin -> SKIPPED.matcher(plugin.getArtifactId()).find());
  }

  /** Prepares a build that runs the gates. Its tests run only if a coverage gate needs them. */
  static void prepare(MavenSession session, boolean mayTest) {
    List<MavenProject> projects = session.getProjects();
    boolean measures =
        mayTest && projects.stream().anyMatch(project -> Jacoco.hasGate(project, session));
    for (MavenProject project : projects) {
      if (measures) {
        Jacoco.dropReports(project);
      } else {
        Jacoco.idle(project);
      }
      for (Plugin plugin : TestPlugins.of(project)) {
        TestPlugins.change(
            plugin,
            configuration -> TestPlugins.set(configuration, "skipTests", measures ? null : "true"));
      }
    }
  }
}
