package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.BuildProperties;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what the agent noted of a build's test JVMs, and takes Faultline out of it. */
final class ForkFiles {
  /** Faultline's own flags, and those with which Gradle and a debugger hold on to the JVM. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "-javaagent:.*faultline-agent\\.jar.*|-Dfaultline\\..*|-Djava\\.security\\.manager=.*\\.gradle\\..*"
              + "|-agentlib:jdwp.*|-Xrunjdwp.*|"
              + Pattern.quote(TestJvm.HUGE_METHODS_FLAG));

  /** What these held is among the arguments. */
  private static final Set<String> FLAG_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** They describe how the JVM or the build was started. */
  private static final Pattern LAUNCH_PROPERTY =
      Pattern.compile(
          "java\\.class\\.path|sun\\.java\\.command|surefire\\.real\\.class\\.path|maven\\.ext\\.class\\.path");

  private ForkFiles() {}

  /** In the order in which they started. A JVM that ran no test is none. */
  static List<Fork> read(
      Path directory, Layout layout, @Nullable Duration timeout, Workspace workspace)
      throws IOException {
    List<Fork> forks = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.sorted().toList()) {
        Properties notes = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
          notes.load(in);
          if (!entries(notes, "class.").isEmpty()) {
            forks.add(fork(notes, layout, timeout, workspace));
          }
        } catch (InputException | IllegalArgumentException gone) {
          // Its JDK or its directory no longer exists, so its tests cannot be run again.
        }
      }
    }
    return forks;
  }

  private static Fork fork(
      Properties notes, Layout layout, @Nullable Duration timeout, Workspace workspace)
      throws IOException {
    Path directory = Path.of(notes.getProperty("directory"));
    Map<String, String> environment = entries(notes, "environment.");
    environment
        .keySet()
        .removeIf(name -> FLAG_VARIABLES.contains(name.replace("FAULTLINE_ADDED_TO_", "")));
    Properties set = new Properties();
    set.putAll(entries(notes, "property."));
    set.keySet().removeIf(name -> LAUNCH_PROPERTY.matcher(name.toString()).matches());
    environment.put(BuildProperties.VARIABLE, workspace.write("system.properties", set).toString());
    TestJvm jvm =
        new TestJvm(
            Path.of(notes.getProperty("home")), arguments(notes), directory, timeout, environment);
    List<Path> classPath =
        Stream.of(notes.getProperty("classpath").split(File.pathSeparator))
            .filter(entry -> !entry.isEmpty())
            .map(entry -> directory.resolve(entry).normalize())
            .filter(Files::exists)
            .toList();
    Set<String> classes = entries(notes, "class.").keySet();
    return new Fork(
        testClasses(classes, classPath, layout),
        classPath,
        jvm,
        layout,
        classes::contains,
        /* ofBuild= */ true);
  }

  private static List<String> arguments(Properties notes) {
    List<String> arguments = new ArrayList<>();
    for (int i = 0; notes.containsKey("argument." + i); i++) {
      arguments.add(notes.getProperty("argument." + i));
    }
    arguments.removeIf(LEFT_OUT.asMatchPredicate());
    arguments.removeAll(TestJvm.JIT_FLAGS);
    // Once, since the build may ask for the same size.
    arguments.remove(TestJvm.STACK_FLAG);

    return arguments;
  }

  /** A module's tests may be patched into it, and so be missing from the class path. */
  private static List<Path> testClasses(Set<String> names, List<Path> classPath, Layout layout) {
    List<Path> roots = Stream.concat(classPath.stream(), layout.testClasses().stream()).toList();
    List<Path> found =
        names.stream()
            .map(name -> name.replace('.', '/') + ".class")
            .flatMap(
                file ->
                    roots.stream().filter(root -> new File(root.toFile(), file).exists()).limit(1))
            .distinct()
            .toList();
    return found.isEmpty()
        ? classPath.stream()
            .filter(root -> Files.isDirectory(root) || layout.testClasses().contains(root))
            .toList()
        : found;
  }

  private static Map<String, String> entries(Properties notes, String prefix) {
    Map<String, String> entries = new TreeMap<>();
    notes.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .forEach(key -> entries.put(key.substring(prefix.length()), notes.getProperty(key)));
    return entries;
  }
}
