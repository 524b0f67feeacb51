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

  /** What the compiler, Kotlin and build-helper plugins call their source directories. */
  private static final String[] ROOT_LISTS = {"compileSourceRoots", "sourceDirs", "sources"};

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
    // Other languages, and the sources for other Java releases.
    roots.add("src");
    for (Plugin plugin : project.getBuildPlugins()) {
      for (PluginExecution execution : plugin.getExecutions()) {
        for (String list : ROOT_LISTS) {
          roots.addAll(TestPlugins.values((Xpp3Dom) execution.getConfiguration(), list));
        }
      }
    }
    roots.add(project.getBuild().getDirectory() + "/generated-sources");
    return roots;
  }
}
