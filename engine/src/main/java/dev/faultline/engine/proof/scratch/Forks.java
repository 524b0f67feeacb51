package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.TestJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Moves a test JVM into a scratch copy. */
final class Forks {
  private Forks() {}

  static List<Path> classPath(Fork fork) {
    return Stream.concat(fork.testClasses().stream(), fork.classPath().stream())
        .distinct()
        .toList();
  }

  static List<Path> built(Layout layout) {
    return Stream.concat(layout.classes().stream(), layout.testClasses().stream()).toList();
  }

  /** The entries of the class path that hold the project's own classes and resources. */
  static List<Path> outputs(Fork fork, Path root) throws IOException {
    List<Path> built = built(fork.layout());
    List<Path> outputs = new ArrayList<>();
    for (Path entry : classPath(fork)) {
      boolean inside = Scratch.real(entry).startsWith(root);
      if (Files.exists(entry)
          && !root.startsWith(Scratch.real(entry))
          && (built.contains(entry)
              || (inside && (Files.isDirectory(entry) || isPacked(entry, built))))) {
        outputs.add(entry);
      }
    }
    return outputs;
  }

  /** Gradle gives one module the classes of another as a jar. */
  private static boolean isPacked(Path jar, List<Path> built) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .limit(1)
          .anyMatch(name -> built.stream().anyMatch(each -> Files.exists(each.resolve(name))));
    } catch (IOException noJar) {
      return false;
    }
  }

  /**
   * Every path that the JVM is told leads into the copy, so that no test writes to the original.
   */
  static Fork into(Scratch scratch, Path root, Fork fork, Duration timeout) throws IOException {
    Pattern inTree =
        Pattern.compile(
            Pattern.quote(root.toString())
                + "(?:[/\\\\][^,\"'*?<>|"
                + File.pathSeparator
                + "]*|(?![\\w.-]))");
    UnaryOperator<String> text =
        value ->
            inTree
                .matcher(value)
                .replaceAll(
                    path ->
                        Matcher.quoteReplacement(scratch.map(Path.of(path.group())).toString()));
    TestJvm jvm = fork.jvm();
    Map<String, String> environment = jvm.environment();
    Layout layout = fork.layout();
    return new Fork(
        map(fork.testClasses(), scratch),
        map(fork.classPath(), scratch),
        new TestJvm(
            jvm.javaHome(),
            jvm.arguments().stream().map(text).toList(),
            Files.createDirectories(scratch.map(jvm.directory())),
            timeout,
            environment == null ? null : map(environment, text),
            map(jvm.properties(), text)),
        new Layout(
            map(layout.classes(), scratch),
            map(layout.testClasses(), scratch),
            map(layout.sources(), scratch)),
        fork.classes(),
        fork.failed());
  }

  private static List<Path> map(List<Path> paths, Scratch scratch) {
    return paths.stream().map(scratch::map).toList();
  }

  private static Map<String, String> map(Map<String, String> values, UnaryOperator<String> text) {
    Map<String, String> mapped = new TreeMap<>();
    values.forEach((name, value) -> mapped.put(name, text.apply(value)));
    return mapped;
  }
}
