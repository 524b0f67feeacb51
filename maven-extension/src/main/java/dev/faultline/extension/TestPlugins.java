package dev.faultline.extension;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Configures one project's Surefire and Failsafe to fork with the agent and to survive failures.
 */
final class TestPlugins {
  /** The patterns below need Surefire 2.19; this is the last release of that line. */
  private static final String FILTERING_VERSION = "2.22.2";

  private final MavenProject project;
  private final MavenSession session;
  private final Properties settings;

  TestPlugins(MavenProject project, MavenSession session, Properties settings) {
    this.project = project;
    this.session = session;
    this.settings = settings;
  }

  void configure(Plugin plugin, String defaultIncludes) {
    // Another plugin may set it later. Until then it must not be left as the text "${argLine}".
    project.getProperties().putIfAbsent("argLine", "");
    if (isFiltered() && String.valueOf(plugin.getVersion()).matches("2\\.(\\d|1[0-8])(\\..*)?")) {
      plugin.setVersion(FILTERING_VERSION);
    }
    List<ConfigurationContainer> containers = new ArrayList<>(plugin.getExecutions());
    containers.add(plugin);
    for (ConfigurationContainer container : containers) {
      Xpp3Dom old = (Xpp3Dom) container.getConfiguration();
      Xpp3Dom configuration = old == null ? new Xpp3Dom("configuration") : new Xpp3Dom(old);
      configure(configuration, defaultIncludes);
      container.setConfiguration(configuration);
    }
  }

  private void configure(Xpp3Dom configuration, String defaultIncludes) {
    String own = value(configuration, "argLine");
    // An argLine that is one undefined property is no flag, but would be as part of a longer line.
    if (own != null && own.trim().matches("\\$\\{[^}]+}")) {
      project.getProperties().putIfAbsent(own.trim().replaceAll("^..|.$", ""), "");
    }
    List<String> flags = new ArrayList<>();
    for (String flag : list("jvmArgs")) {
      flags.add('"' + flag.replace("\"", "\"'\"'\"") + '"');
    }
    // The project's flags follow the stack size and the agent, and the user's overrule both.
    flags.add(2, own == null ? "${argLine}" : own);
    set(configuration, "argLine", String.join(" ", flags));
    set(configuration, "testFailureIgnore", "true");
    if ("0".equals(effective(configuration, "forkCount"))) {
      set(configuration, "forkCount", "1");
    }
    String forkMode = effective(configuration, "forkMode");
    if ("never".equals(forkMode) || "none".equals(forkMode)) {
      set(configuration, "forkMode", "once");
    }
    set(configuration, "jvm", settings.getProperty("java"));
    set(configuration, "workingDirectory", settings.getProperty("workdir"));
    if (isFiltered()) {
      set(configuration, "test", patterns(configuration, defaultIncludes));
      set(configuration, "failIfNoSpecifiedTests", "false");
      set(configuration, "failIfNoTests", "false");
    }
  }

  /** {@code test} replaces the pom's includes and excludes, so mere exclusions must repeat them. */
  private String patterns(Xpp3Dom configuration, String defaultIncludes) {
    List<String> patterns = new ArrayList<>();
    for (String glob : list("includes")) {
      patterns.add(pattern(glob));
    }
    if (patterns.isEmpty()) {
      List<String> includes = values(configuration, "includes");
      patterns.add(includes.isEmpty() ? defaultIncludes : String.join(",", includes));
      List<String> excludes = values(configuration, "excludes");
      for (String exclude :
          (excludes.isEmpty() ? "**/*$*" : String.join(",", excludes)).split(",", -1)) {
        patterns.add('!' + exclude.trim());
      }
    }
    for (String glob : list("excludes")) {
      patterns.add('!' + pattern(glob));
    }
    return String.join(",", patterns);
  }

  /** Surefire matches a class by the path of its file. */
  private static String pattern(String glob) {
    String[] parts = glob.split("#", 2);
    String anyPackage = parts[0].contains(".") ? "" : "(.*/)?";
    String type =
        parts[0].replace('.', '/').replace("$", "\\$").replace("?", ".").replace("*", "[^$]*");
    String method =
        parts.length == 1
            ? ""
            : '#' + parts[1].replace("$", "\\$").replace("?", ".").replace("*", ".*") + "(\\[.*)?";
    return "%regex[" + anyPackage + type + "\\.class" + method + "]";
  }

  private boolean isFiltered() {
    return !list("includes").isEmpty() || !list("excludes").isEmpty();
  }

  private List<String> list(String key) {
    List<String> items = new ArrayList<>();
    for (String item : settings.getProperty(key, "").split("\n", -1)) {
      if (!item.isEmpty()) {
        items.add(item);
      }
    }
    return items;
  }

  private @Nullable String effective(Xpp3Dom configuration, String name) {
    String own = value(configuration, name);
    return own != null
        ? own
        : session.getUserProperties().getProperty(name, project.getProperties().getProperty(name));
  }

  static @Nullable String value(Xpp3Dom configuration, String name) {
    Xpp3Dom child = configuration.getChild(name);
    return child == null ? null : child.getValue();
  }

  static List<String> values(@Nullable Xpp3Dom configuration, String name) {
    List<String> values = new ArrayList<>();
    Xpp3Dom parent = configuration == null ? null : configuration.getChild(name);
    for (Xpp3Dom child : parent == null ? new Xpp3Dom[0] : parent.getChildren()) {
      if (child.getValue() != null) {
        values.add(child.getValue());
      }
    }
    return values;
  }

  static void set(Xpp3Dom configuration, String name, @Nullable String value) {
    if (value == null) {
      return;
    }
    if (configuration.getChild(name) == null) {
      configuration.addChild(new Xpp3Dom(name));
    }
    configuration.getChild(name).setValue(value);
  }
}
