package dev.faultline.engine.launch;

import dev.faultline.trace.SecretNames;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Decides which of a JVM's settings may be stored. Whoever reads a result may read the repository
 * and nothing more, so a value is kept only if a build file spells it out, or if it cannot be a
 * secret. The environment is never kept.
 */
public final class Withheld {
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts", ".mvn/maven.config");

  /** Flags that take a size, a number, a switch or the names of modules and packages. */
  private static final Pattern HARMLESS_FLAG =
      Pattern.compile(
          "-(ea|da|esa|dsa|enableassertions|disableassertions)(:[\\w.$]*)?|-X(mx|ms|mn|ss)\\w+"
              + "|-XX:[+-]\\w+|-XX:\\w+=[\\d.]+[kKmMgG]?|-X(int|batch|share:\\w+|verify:\\w+)"
              + "|-(server|client|noverify)|--enable-preview|--illegal-access=\\w+"
              + "|--(add-(opens|exports|reads|modules)|enable-native-access)=[\\w.,/=-]+");

  /** What build tools set by themselves. */
  private static final Pattern HARMLESS_PROPERTY =
      Pattern.compile(
          "basedir|localRepository|user\\.(dir|language|country|variant|timezone)|file\\.encoding"
              + "|java\\.awt\\.headless|jdk\\.module\\.main|maven\\.test\\.failure\\.ignore"
              + "|junit\\.\\w+\\.execution\\.parallel\\.[\\w.-]+|testng\\.(version|groups|excludedGroups)"
              + "|org\\.gradle\\.(test\\.worker|native|internal\\.worker\\.tmpdir)");

  /** What shells and the start scripts of build tools set on the way to a test JVM. */
  private static final Pattern INCIDENTAL_VARIABLE =
      Pattern.compile(
          "_|SHLVL|PWD|OLDPWD|(MAVEN|MVNW)_\\w+|(JAVA|M2)_HOME|NLSPATH|XFILESEARCHPATH|"
              + "JAVA_MAIN_CLASS_\\d+"
              + "|APP_(NAME|ICON)_\\d+|__CF\\w+|FAULTLINE_\\w+");

  private static final Pattern PASSWORD_IN_URL = Pattern.compile(":[^/]*@");

  private final Path project;
  private final Map<Path, String> buildFiles = new HashMap<>();

  public Withheld(Path project) {
    this.project = project.toAbsolutePath().normalize();
  }

  /**
   * A fork's settings.
   *
   * @param properties each as {@code name=value}
   * @param withheld the names of the rest, in words
   */
  record Split(List<String> flags, List<String> properties, List<String> withheld) {}

  Split split(Fork fork) {
    Split split = new Split(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    String build = buildFiles.computeIfAbsent(fork.jvm().directory(), this::buildFilesOf);
    for (String flag : fork.jvm().arguments()) {
      if (isPublic(flag, build, fork)) {
        split.flags().add(flag);
      } else {
        split.withheld().add(nameOf(flag));
      }
    }
    for (Map.Entry<String, String> set : new TreeMap<>(fork.jvm().properties()).entrySet()) {
      String property = set.getKey() + "=" + set.getValue();
      if (isPublic("-D" + property, build, fork)) {
        split.properties().add(property);
      } else {
        split.withheld().add(nameOf("-D" + property));
      }
    }
    // A later command has an environment of its own, which lacks only what the build added.
    new TreeMap<>(Objects.requireNonNullElse(fork.jvm().environment(), Map.of()))
        .forEach(
            (name, value) -> {
              if (!value.equals(System.getenv(name))
                  && !INCIDENTAL_VARIABLE.matcher(name).matches()) {
                split.withheld().add("the environment variable " + name);
              }
            });
    return split;
  }

  /** A flag in words, without its value. */
  static String nameOf(String flag) {
    return flag.startsWith("-D")
        ? "the system property " + flag.substring(2).split("[=\\r\\n]", 2)[0]
        : "the flag " + flag.split("[=\\r\\n]", 2)[0];
  }

  /** Whether one of a fork's flags may be stored. */
  public boolean isPublic(String flag, Fork fork) {
    return isPublic(
        flag, buildFiles.computeIfAbsent(fork.jvm().directory(), this::buildFilesOf), fork);
  }

  private boolean isPublic(String flag, String build, Fork fork) {
    if (flag.lines().count() != 1) {
      return false;
    }
    if (!flag.startsWith("-D")) {
      return HARMLESS_FLAG.matcher(flag).matches()
          || flag.matches("-javaagent:[^=]+\\.jar")
          || (flag.matches("--(module-path|patch-module)=.*") && fork.ofBuild())
          || (build.contains(flag) && !looksSecret(flag));
    }
    String[] property = (flag.substring(2) + (flag.contains("=") ? "" : "=")).split("=", 2);
    String value = property[1];
    if (value.isEmpty()
        || flag.matches("-D[\\w.-]+\\.skip=true")
        || HARMLESS_PROPERTY.matcher(property[0]).matches()) {
      return true;
    }
    // The name, then only quotes, brackets and the like, and then the whole value.
    String assignment =
        Pattern.quote(property[0])
            + "[^\\w<$]{1,12}"
            + Pattern.quote(value)
            + "(?![^\\s<'\")\\],])";
    return !looksSecret(flag)
        && (isFileOfProject(value) || Pattern.compile(assignment).matcher(build).find());
  }

  /** A secret in a tracked file is still one. */
  private static boolean looksSecret(String flag) {
    return SecretNames.matches(flag) || PASSWORD_IN_URL.matcher(flag).find();
  }

  private boolean isFileOfProject(String value) {
    return value.startsWith(project.toString()) && new File(value).exists();
  }

  /** The text of the build files from a module's directory up to the project's. */
  private String buildFilesOf(Path directory) {
    StringBuilder text = new StringBuilder();
    Path start = directory.startsWith(project) ? directory : project;
    for (Path each = start; each != null && each.startsWith(project); each = each.getParent()) {
      for (String name : BUILD_FILES) {
        try {
          text.append(new String(Files.readAllBytes(each.resolve(name)), StandardCharsets.UTF_8));
        } catch (IOException absent) {
          // Then it sets nothing.
        }
      }
    }
    return text.toString();
  }
}
