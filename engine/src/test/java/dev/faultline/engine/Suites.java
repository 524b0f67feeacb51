package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.rules.TemporaryFolder;

/** Compiles the suites under {@code src/test/resources}, and describes their results in words. */
final class Suites extends TemporaryFolder {
  static final Path SOURCES = Path.of("src/test/resources/suites");
  static final List<Path> JUNIT4 = libraries("junit-4.13.2", "hamcrest-core-1.3");
  static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  static List<Path> libraries(String... names) {
    return Stream.of(names)
        .map(name -> Path.of("target/libraries", name + ".jar").toAbsolutePath())
        .toList();
  }

  static boolean hasGradle() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(bin -> Files.exists(Path.of(bin, "gradle")));
  }

  Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  Options options() {
    return Options.storingIn(path("out")).jvmArgs(QUICK_JVM);
  }

  Project compile(String suite, List<Path> libraries) throws IOException {
    return compile(suite, libraries, path("main"), path("test"));
  }

  Project compile(String suite, List<Path> libraries, Path main, Path test) throws IOException {
    javac(SOURCES.resolve("main"), main, List.of(), "-g");
    javac(SOURCES.resolve(suite), test, join(List.of(main), libraries), "-g");
    return Project.compiled(
        List.of(main),
        List.of(test),
        libraries,
        List.of(SOURCES.resolve("main"), SOURCES.resolve(suite)));
  }

  static void javac(Path sources, Path target, List<Path> classPath, String debug)
      throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(debug, "-nowarn", "-proc:none", "--release", "8", "-encoding", "UTF-8"));
    arguments.addAll(
        List.of("-d", Files.createDirectories(target).toString(), "-cp", classPath(classPath)));
    try (Stream<Path> files = Files.walk(sources)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as("%s", messages).isZero();
  }

  /** A copy of a project, so that its build writes nothing into the checkout. */
  Path copy(Path project, String name) throws IOException {
    try (Stream<Path> files = Files.walk(project)) {
      for (Path file :
          files.filter(path -> !project.relativize(path).startsWith("target")).toList()) {
        Files.copy(file, path(name).resolve(project.relativize(file).toString()));
      }
    }
    return path(name);
  }

  /** A {@code java} command on a project's class path. */
  static List<String> java(Project project, List<String> flags, String... main) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath =
        classPath(join(join(project.testClasses(), project.classes()), project.classPath()));
    return join(
        join(join(List.of(java), QUICK_JVM), flags),
        join(List.of("-cp", classPath), List.of(main)));
  }

  /** The same project, with its tests started by a {@code java} command. */
  Project started(Project project, List<String> flags, String... main) {
    return new Project(
        getRoot().toPath(),
        java(project, flags, main),
        project.classes(),
        project.testClasses(),
        List.of(),
        project.sources());
  }

  static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  static String classPath(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Each row as its id, its outcome and, unless it was skipped, the methods that it hit. */
  static List<String> rows(Result result) {
    return result.rows().stream()
        .map(
            row ->
                row.id().replace("Cases$", "")
                    + " "
                    + row.outcome()
                    + (row.outcome() == Outcome.SKIPPED ? "" : " " + methods(result, row.hit())))
        .toList();
  }

  static List<String> methods(Result result, ElementSet lines) {
    return Arrays.stream(lines.toArray())
        .mapToObj(index -> result.elements().get(index).method().name())
        .distinct()
        .sorted()
        .toList();
  }

  static Row row(Result result, String idEnd) {
    return result.rows().stream().filter(row -> row.id().endsWith(idEnd)).findFirst().orElseThrow();
  }
}
