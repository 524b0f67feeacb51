package dev.faultline.extension;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Idles JaCoCo, which would measure and then check classes that already carry probes. Its agent
 * stays, because tests come to rely on it: older releases open {@code java.lang} to reflection.
 */
final class Jacoco {
  private Jacoco() {}

  static void idle(MavenProject project) {
    Plugin plugin = project.getPlugin("org.jacoco:jacoco-maven-plugin");
    if (plugin == null) {
      return;
    }
    for (PluginExecution execution : plugin.getExecutions()) {
      List<String> agents =
          execution.getGoals().stream()
              .filter(goal -> goal.startsWith("prepare-agent"))
              .collect(Collectors.toList());
      execution.setGoals(agents);
      Xpp3Dom idle = new Xpp3Dom("configuration");
      TestPlugins.set(idle, "output", "none");
      idle.addChild(new Xpp3Dom("excludes"));
      idle.getChild("excludes").setAttribute("combine.self", "override");
      TestPlugins.set(idle.getChild("excludes"), "exclude", "*");
      execution.setConfiguration(
          Xpp3Dom.mergeXpp3Dom(idle, (Xpp3Dom) execution.getConfiguration()));
    }
  }
}
