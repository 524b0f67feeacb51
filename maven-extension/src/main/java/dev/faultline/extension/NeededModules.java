package dev.faultline.extension;

import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Takes out of a build the modules that the chosen test classes do not need. */
final class NeededModules {
  private NeededModules() {}

  /** A class that no module has is taken for deleted. If none is found, the build stays whole. */
  static void keep(MavenSession session, List<String> patterns) {
    Set<MavenProject> needed = new HashSet<>();
    for (String pattern : patterns) {
      String name = pattern.replaceFirst("[#$].*", "").replace('.', '/');
      List<MavenProject> holders =
          session.getProjects().stream()
              .filter(project -> holds(project, name))
              .collect(Collectors.toList());
      // Such a pattern may be a glob, or lack its package.
      if (holders.isEmpty() && !name.matches("[^*?]+/[^*?]+")) {
        return;
      }
      for (MavenProject holder : holders) {
        needed.add(holder);
        needed.addAll(session.getProjectDependencyGraph().getUpstreamProjects(holder, true));
      }
    }
    if (!needed.isEmpty()) {
      session.setProjects(
          session.getProjects().stream().filter(needed::contains).collect(Collectors.toList()));
    }
  }

  private static boolean holds(MavenProject project, String name) {
    return new File(project.getBuild().getTestOutputDirectory(), name + ".class").exists()
        || project.getTestCompileSourceRoots().stream()
            .flatMap(root -> Stream.of(".java", ".kt").map(end -> new File(root, name + end)))
            .anyMatch(File::exists);
  }
}
