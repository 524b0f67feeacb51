package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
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
  /**
   * Faultline's own flags, those with which Gradle and a debugger hold on to the JVM, and JaCoCo's,
   * which would add to the build's data.
   */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "-javaagent:.*faultline-agent\\.jar.*|-Dfaultline\\..*|-Djava\\.security\\.manager=.*\\.gradle\\..*"
              + "|-agentlib:jdwp.*|-Xrunjdwp.*|-javaagent:.*jacoco.*|"
              + Pattern.quote(TestJvm.HUGE_METHODS_FLAG));

  /** What these held is among the arguments. */
  private static final Set<String> FLAG_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** They describe how the JVM or the build was started. */
  private static final Pattern LAUNCH_PROPERTY =
      Pattern.compile(
          "java\\.class\\.path|sun\\.java\\.command|surefire\\.real\\.class\\.path|maven\\.ext\\.class\\.path|surefire\\.test\\.class\\.path"
              + "|faultline\\..*|testng\\.mode\\.dryrun");

  private ForkFiles() {}

  /** In the order in which they started. A JVM that ran no test is none. */
  static List<Fork> read(
      Path directory, Layout layout, @Nullable Duration timeout, Workspace workspace)
      throws IOException {
    List<Fork> forks = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.sorted().toList()) {
        Properties notes = new Properties();
        try (InputStream in = new ByteArrayInputStream(workspace.children().seal().open(file))) {
          notes.load(in);
          if (notes.containsKey("class.0")) {
            forks.add(fork(notes, layout, timeout));
          }
        } catch (InputException | IllegalArgumentException gone) {
          // Its JDK or its directory no longer exists, so its tests cannot be run again.
        }
      }
    }
    return forks;
  }

  private static Fork fork(Properties notes, Layout layout, @Nullable Duration timeout) {
    Path directory = Path.of(notes.getProperty("directory"));
    Map<String, String> environment = entries(notes, "environment.");
    environment
        .keySet()
        .removeIf(name -> FLAG_VARIABLES.contains(name.replace("FAULTLINE_ADDED_TO_", "")));
    Map<String, String> set = entries(notes, "property.");
    set.keySet().removeIf(LAUNCH_PROPERTY.asMatchPredicate());
    TestJvm jvm =
        new TestJvm(
            Path.of(notes.getProperty("home")),
            arguments(notes),
            directory,
            timeout,
            environment,
            set);
    List<Path> classPath =
        Stream.of(notes.getProperty("classpath").split(File.pathSeparator))
            .filter(entry -> !entry.isEmpty())
            .map(entry -> directory.resolve(entry).normalize())
            .filter(Files::exists)
            .distinct()
            .toList();
    Set<String> classes = new LinkedHashSet<>(list(notes, "class."));
    return new Fork(
        testClasses(classes, classPath, layout),
        classPath,
        jvm,
        layout,
        classes,
        list(notes, "failed.").stream().distinct().toList());
  }

  private static List<String> arguments(Properties notes) {
    List<String> arguments = list(notes, "argument.");
    arguments.removeIf(LEFT_OUT.asMatchPredicate());
    arguments.removeAll(TestJvm.JIT_FLAGS);
    int brief = Collections.lastIndexOfSubList(arguments, TestJvm.BRIEF_FLAGS);
    if (brief >= 0) {
      arguments.subList(brief, brief + TestJvm.BRIEF_FLAGS.size()).clear();
    }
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

  private static List<String> list(Properties notes, String prefix) {
    List<String> items = new ArrayList<>();
    while (notes.containsKey(prefix + items.size())) {
      items.add(notes.getProperty(prefix + items.size()));
    }
    return items;
  }

  private static Map<String, String> entries(Properties notes, String prefix) {
    Map<String, String> entries = new TreeMap<>();
    notes.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .forEach(key -> entries.put(key.substring(prefix.length()), notes.getProperty(key)));
    return entries;
  }
}
