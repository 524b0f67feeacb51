package dev.faultline.extension;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * The classes that {@code --tests} names in full. The agent takes the other tests out of what the
 * build finds. This spares the build the search, and lets it run a class that it would not include.
 */
final class NamedClasses {
  private static final List<String> SUREFIRE_INCLUDES =
      Arrays.asList("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
  private static final List<String> FAILSAFE_INCLUDES =
      Arrays.asList("**/IT*", "**/*IT", "**/*ITCase");

  /** Each like {@code pkg/Outer}. Empty if a pattern leaves its class open. */
  private final Set<String> names = new LinkedHashSet<>();

  NamedClasses(List<String> patterns) {
    for (String pattern : patterns) {
      String name = pattern.replaceFirst("[#$].*", "");
      if (!name.matches("[\\p{javaJavaIdentifierPart}.]+")) {
        names.clear();
        return;
      }
      names.add(name.replace('.', '/'));
    }
  }

  /** Leaves a build alone whose choice cannot be told from its pom, or that may use suites. */
  void restrict(Plugin surefire, @Nullable Plugin failsafe) {
    List<String> includes = new ArrayList<>();
    List<String> excludes = new ArrayList<>();
    if (names.isEmpty()
        || !gather(surefire, SUREFIRE_INCLUDES, includes, excludes)
        || (failsafe != null && !gather(failsafe, FAILSAFE_INCLUDES, includes, excludes))
        || names.stream().anyMatch(name -> matches(excludes, name))) {
      return;
    }
    TestPlugins.change(surefire, this::excludeOthers);
    if (failsafe != null) {
      TestPlugins.change(failsafe, this::excludeOthers);
    }
    for (PluginExecution execution : surefire.getExecutions()) {
      for (String name : names) {
        if (execution.getId().equals("default-test") && !matches(includes, name)) {
          Xpp3Dom configuration = TestPlugins.configurationOf(execution);
          append(configuration, "includes", SUREFIRE_INCLUDES, "**/" + name + ".class");
          execution.setConfiguration(configuration);
        }
      }
    }
  }

  private static boolean gather(
      Plugin plugin, List<String> defaults, List<String> includes, List<String> excludes) {
    for (PluginExecution execution : plugin.getExecutions()) {
      Xpp3Dom configuration = TestPlugins.configurationOf(execution);
      if (Stream.of("includesFile", "excludesFile", "suiteXmlFiles")
          .anyMatch(name -> configuration.getChild(name) != null)) {
        return false;
      }
      List<String> own = TestPlugins.values(configuration, "includes");
      includes.addAll(own.isEmpty() ? defaults : own);
      excludes.addAll(TestPlugins.values(configuration, "excludes"));
    }
    return Stream.concat(includes.stream(), excludes.stream())
        .noneMatch(pattern -> pattern.matches("(?s).*([%!#,]|\\$\\{).*"));
  }

  /** The package may have been left out of the name, and then only the class's own is compared. */
  private static boolean matches(List<String> patterns, String name) {
    for (String pattern : patterns) {
      String glob = pattern.trim().replaceFirst("\\.(java|class|\\*)$", "").replace('.', '/');
      String wanted = name.contains("/") ? glob : glob.substring(glob.lastIndexOf('/') + 1);
      String regex =
          wanted
              .replace("$", "\\$")
              .replace("?", ".")
              .replace("**/", "(.+/)?")
              .replace("**", ".+")
              .replace("*", "[^/]*");
      if (name.matches("(.+/)?" + regex)) {
        return true;
      }
    }
    return false;
  }

  /** Surefire refuses a "!", so a wanted name uses itself up and leaves nothing for the rest. */
  /** From 3.6 on, Surefire matches the pattern against class names as well as against paths. */
  private void excludeOthers(Xpp3Dom configuration) {
    String wanted =
        names.stream().map(name -> name.replace('/', '.')).collect(Collectors.joining("|"));
    append(
        configuration,
        "excludes",
        Collections.singletonList("**/*$*"),
        "%regex[(?>(.*\\W)?(" + wanted + ")\\b.*|).+]");
  }

  /** Surefire forgets its defaults once a list has an entry. */
  private static void append(
      Xpp3Dom configuration, String list, List<String> defaults, String pattern) {
    List<String> added =
        new ArrayList<>(
            TestPlugins.values(configuration, list).isEmpty() ? defaults : Collections.emptyList());
    added.add(pattern);
    if (configuration.getChild(list) == null) {
      configuration.addChild(new Xpp3Dom(list));
    }
    for (String each : added) {
      Xpp3Dom child = new Xpp3Dom(list.substring(0, list.length() - 1));
      child.setValue(each);
      configuration.getChild(list).addChild(child);
    }
  }
}
