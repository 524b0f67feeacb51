package dev.faultline.extension;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Turns line numbers on in a project that compiles without them. */
final class LineNumbers {
  private LineNumbers() {}

  static void ensure(MavenProject project, MavenSession session) throws IOException {
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    if (compiler == null) {
      return;
    }
    boolean changed = false;
    for (ConfigurationContainer execution : compiler.getExecutions()) {
      Xpp3Dom old = (Xpp3Dom) execution.getConfiguration();
      Xpp3Dom configuration = old == null ? new Xpp3Dom("configuration") : new Xpp3Dom(old);
      String level = setting(configuration, "debuglevel", project, session);
      if (setting(configuration, "debug", project, session).equals("false")
          || !(level.isEmpty() || level.contains("lines"))
          || configuration.toString().matches("(?s).*-g:(?![a-z,]*lines).*")) {
        // javac joins its -g: flags, so this also outweighs one among the compiler's arguments.
        TestPlugins.set(configuration, "debug", "true");
        TestPlugins.set(
            configuration,
            "debuglevel",
            level.contains("vars") ? "source,lines,vars" : "source,lines");
        execution.setConfiguration(configuration);
        changed = true;
      }
    }
    if (changed) {
      removeUnnumbered(project.getCompileSourceRoots(), project.getBuild().getOutputDirectory());
      removeUnnumbered(
          project.getTestCompileSourceRoots(), project.getBuild().getTestOutputDirectory());
    }
  }

  private static String setting(
      Xpp3Dom configuration, String name, MavenProject project, MavenSession session) {
    String own = TestPlugins.value(configuration, name);
    String key = "maven.compiler." + name;
    return own != null
        ? own
        : session
            .getUserProperties()
            .getProperty(key, project.getProperties().getProperty(key, ""));
  }

  /** The compiler plugin overlooks a change of flags. Only what it can make again is removed. */
  private static void removeUnnumbered(List<String> roots, String output) throws IOException {
    for (String root : roots) {
      for (String name : sourceNames(Paths.get(root))) {
        Path file = Paths.get(output, name.replaceFirst("java$", "class"));
        if (Files.isRegularFile(file)
            && !new String(Files.readAllBytes(file), ISO_8859_1).contains("LineNumberTable")) {
          Files.delete(file);
        }
      }
    }
  }

  private static List<String> sourceNames(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      return new ArrayList<>();
    }
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString())
          .filter(name -> name.endsWith(".java"))
          .collect(Collectors.toList());
    }
  }
}
