package dev.faultline.extension;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Tells the engine where every module's classes and sources are, or will be. */
final class LayoutFile {
  private static final String[] OTHER_SOURCES = {
    "src/main/kotlin", "src/test/kotlin", "src/main/groovy", "src/test/groovy"
  };

  private LayoutFile() {}

  static void write(List<MavenProject> projects, Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    for (MavenProject project : projects) {
      String kind = TestSupport.is(project, projects) ? "test-classes " : "classes ";
      lines.add(kind + project.getBuild().getOutputDirectory());
      lines.add("test-classes " + project.getBuild().getTestOutputDirectory());
      for (String root : sourceRoots(project)) {
        lines.add("sources " + project.getBasedir().toPath().resolve(root));
      }
    }
    Path unfinished = file.resolveSibling(file.getFileName() + ".part");
    Files.move(Files.write(unfinished, lines, UTF_8), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** No plugin has run yet, so the roots that the common ones will add are foreseen here. */
  private static List<String> sourceRoots(MavenProject project) {
    List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
    roots.addAll(project.getTestCompileSourceRoots());
    for (String root : OTHER_SOURCES) {
      roots.add(root);
    }
    roots.add(project.getBuild().getDirectory() + "/generated-sources");
    Plugin helper = project.getPlugin("org.codehaus.mojo:build-helper-maven-plugin");
    if (helper != null) {
      for (PluginExecution execution : helper.getExecutions()) {
        roots.addAll(TestPlugins.values((Xpp3Dom) execution.getConfiguration(), "sources"));
      }
    }
    return roots;
  }
}
