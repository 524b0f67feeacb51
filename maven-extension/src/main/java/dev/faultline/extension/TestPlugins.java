package dev.faultline.extension;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  static final String SUREFIRE = "org.apache.maven.plugins:maven-surefire-plugin";
  static final String FAILSAFE = "org.apache.maven.plugins:maven-failsafe-plugin";

  private final MavenProject project;
  private final MavenSession session;
  private final Properties settings;

  TestPlugins(MavenProject project, MavenSession session, Properties settings) {
    this.project = project;
    this.session = session;
    this.settings = settings;
  }

  /** Those of Surefire and Failsafe that the project uses. */
  static List<Plugin> of(MavenProject project) {
    return Stream.of(SUREFIRE, FAILSAFE)
        .map(project::getPlugin)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  /** Whether the user has chosen among the tests. */
  static boolean areNarrowed(Properties settings) {
    return !list(settings, "includes").isEmpty() || !list(settings, "excludes").isEmpty();
  }

  void configure(Plugin plugin) {
    // Another plugin may set it later. Until then it must not be left as the text "${argLine}".
    define("argLine");
    change(plugin, this::configure);
  }

  /** Changes the configuration of a plugin and of each of its executions. */
  static void change(Plugin plugin, Consumer<Xpp3Dom> change) {
    List<ConfigurationContainer> containers = new ArrayList<>(plugin.getExecutions());
    containers.add(plugin);
    for (ConfigurationContainer container : containers) {
      Xpp3Dom configuration = configurationOf(container);
      change.accept(configuration);
      container.setConfiguration(configuration);
    }
  }

  /** A copy. */
  static Xpp3Dom configurationOf(ConfigurationContainer container) {
    Xpp3Dom old = (Xpp3Dom) container.getConfiguration();
    return old == null ? new Xpp3Dom("configuration") : new Xpp3Dom(old);
  }

  /** Maven 4's properties have no {@code putIfAbsent}. */
  private void define(String property) {
    if (project.getProperties().getProperty(property) == null) {
      project.getProperties().setProperty(property, "");
    }
  }

  private void configure(Xpp3Dom configuration) {
    String own = value(configuration, "argLine");
    // An argLine that is one undefined property is no flag, but would be as part of a longer line.
    if (own != null && own.trim().matches("\\$\\{[^}]+}")) {
      define(own.trim().replaceAll("^..|.$", ""));
    }
    List<String> flags = list(settings, "defaultJvmArgs");
    flags.add(own == null ? "${argLine}" : own);
    for (String flag : list(settings, "jvmArgs")) {
      flags.add('"' + flag.replace("\"", "\"'\"'\"") + '"');
    }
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
    if (areNarrowed(settings)) {
      set(configuration, "failIfNoTests", "false");
    }
  }

  static List<String> list(Properties settings, String key) {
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
