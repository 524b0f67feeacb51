package dev.faultline.extension;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Keeps JaCoCo from replacing the data and the reports of an earlier build. */
final class Jacoco {
  private Jacoco() {}

  /**
   * Leaves only its agent, which then measures nothing. The agent stays because tests come to rely
   * on it: older releases open {@code java.lang} to reflection.
   */
  static void idle(MavenProject project) {
    for (PluginExecution execution : executions(project)) {
      keepGoals(execution, "prepare-agent.*");
      Xpp3Dom idle = new Xpp3Dom("configuration");
      TestPlugins.set(idle, "output", "none");
      idle.addChild(new Xpp3Dom("excludes"));
      idle.getChild("excludes").setAttribute("combine.self", "override");
      TestPlugins.set(idle.getChild("excludes"), "exclude", "*");
      execution.setConfiguration(
          Xpp3Dom.mergeXpp3Dom(idle, (Xpp3Dom) execution.getConfiguration()));
    }
  }

  static void dropReports(MavenProject project) {
    executions(project).forEach(execution -> keepGoals(execution, "(?!report).*"));
  }

  /** The gate belongs to the phase {@code verify}, unless the pom says otherwise. */
  static boolean hasGate(MavenProject project, MavenSession session) {
    boolean verifies = session.getGoals().contains("verify");
    return executions(project).stream()
        .filter(each -> verifies || "test".equals(each.getPhase()))
        .anyMatch(each -> each.getGoals().contains("check"));
  }

  private static void keepGoals(PluginExecution execution, String pattern) {
    execution.setGoals(
        execution.getGoals().stream()
            .filter(goal -> goal.matches(pattern))
            .collect(Collectors.toList()));
  }

  private static List<PluginExecution> executions(MavenProject project) {
    Plugin plugin = project.getPlugin("org.jacoco:jacoco-maven-plugin");
    return plugin == null ? Collections.emptyList() : plugin.getExecutions();
  }
}
