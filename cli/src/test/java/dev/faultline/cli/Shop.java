package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.rules.TemporaryFolder;

/** A copy of a project with two faults, and a flaky, a polluted and an agent-shy test. */
final class Shop extends TemporaryFolder {
  private static final Path ORIGINAL = Path.of("src/test/resources/shop");

  @Override
  protected void before() throws Throwable {
    super.before();
    try (Stream<Path> files = Files.walk(ORIGINAL)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, path(ORIGINAL.relativize(file).toString()));
      }
    }
    Files.createDirectory(path("lib"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (entry.matches(".*(junit-4|hamcrest)[^/\\\\]*\\.jar")) {
        Files.copy(
            Path.of(entry),
            path("lib").resolve(Path.of(entry).getFileName()),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  void edit(String file, String old, String replacement) throws IOException {
    String text = Files.readString(path("src/" + file));
    assertThat(text).contains(old);
    Files.writeString(path("src/" + file), text.replace(old, replacement));
  }

  /** How often the flaky test has run. */
  long runs() throws IOException {
    return Files.size(path("deliveries"));
  }

  Result result() {
    return ResultStore.read(path("out"));
  }

  /** Runs the tests with the build whose file is there, Maven before Gradle. */
  Call runBuild(String... options) {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "run",
                getRoot(),
                "--out",
                path("out"),
                "--no-report",
                "--jvm-arg=-XX:TieredStopAtLevel=1"));
    words.addAll(List.of(options));
    return Call.faultline(words.toArray());
  }

  /** Compiles the project, and runs the tests with what its builds would give them. */
  Call runClasses(String... options) throws IOException {
    String libraries;
    try (Stream<Path> jars = Files.list(path("lib"))) {
      libraries = jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
    compile("main", libraries);
    compile("test", libraries + File.pathSeparator + path("main"));
    Stream<String> project =
        Stream.of(
            "--classes=" + path("main"),
            "--test-classes=" + path("test"),
            "--classpath=" + libraries,
            "--sources=" + path("src/main/java") + File.pathSeparator + path("src/test/java"),
            "--workdir=" + getRoot(),
            "--jvm-arg=-Dshop.flag=set",
            "--jvm-arg=-Dshop.property=set",
            "--jvm-arg=-Dshop.variable=PATH");
    return runBuild(Stream.concat(project, Stream.of(options)).toArray(String[]::new));
  }

  private void compile(String part, String classPath) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-d", path(part).toString(), "-cp", classPath));
    try (Stream<Path> files = Files.list(path("src/" + part + "/java/shop"))) {
      files.forEach(file -> arguments.add(file.toString()));
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }
}
