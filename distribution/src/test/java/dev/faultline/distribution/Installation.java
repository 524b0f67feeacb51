package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import junit.framework.TestCase;
import org.junit.rules.TemporaryFolder;

/** The archive, unpacked outside the checkout. Commands run in its top directory. */
final class Installation extends TemporaryFolder {
  /** How a command ended. */
  record Ending(int status, String out, String err) {}

  @Override
  protected void before() throws Throwable {
    assumeTrue("the Unix launcher needs a shell", File.separatorChar == '/');
    super.before();
    try (ZipFile zip = new ZipFile(System.getProperty("archive"))) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          Path file = path(entry.getName().substring(entry.getName().indexOf('/') + 1));
          Files.createDirectories(file.getParent());
          try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(in, file);
          }
        }
      }
    }
  }

  Path path(String name) {
    return getRoot().toPath().resolve("my tools").resolve(name);
  }

  /** Compiles classes of the default package, and returns the options that run their tests. */
  List<String> compile(Map<String, String> sources) throws IOException, URISyntaxException {
    String junit =
        Path.of(TestCase.class.getProtectionDomain().getCodeSource().getLocation().toURI())
            .toString();
    String classes = Files.createDirectory(path("classes")).toString();
    List<String> arguments = new ArrayList<>(List.of("-cp", junit, "-d", classes));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(
          Files.writeString(path(source.getKey() + ".java"), source.getValue()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return List.of(
        "run",
        "--no-rerun",
        "--classes",
        "classes",
        "--test-classes",
        "classes",
        "--classpath",
        junit);
  }

  /** Whether a command succeeds here. */
  static boolean works(String script) throws IOException, InterruptedException {
    return new ProcessBuilder("sh", "-c", "exec >/dev/null 2>&1; " + script).start().waitFor() == 0;
  }

  Process start(String... arguments) throws IOException {
    return start(List.of(), List.of(arguments));
  }

  /** Starts the launcher through another command, with some more arguments. */
  Process start(List<String> wrapper, List<String> arguments, String... more) throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(List.of("sh", "bin/faultline"));
    command.addAll(arguments);
    command.addAll(List.of(more));
    return start(new ProcessBuilder(command).directory(path("").toFile()));
  }

  Process start(ProcessBuilder builder) throws IOException {
    // What a killed run leaves behind goes with this folder.
    builder.environment().put("FAULTLINE_OPTS", "-Djava.io.tmpdir=" + getRoot());
    return builder
        .redirectOutput(path("stdout").toFile())
        .redirectError(path("stderr").toFile())
        .start();
  }

  Ending await(Process process) throws IOException, InterruptedException {
    assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
    return new Ending(
        process.exitValue(), Files.readString(path("stdout")), Files.readString(path("stderr")));
  }

  /** Runs a command that must succeed, and returns its standard output. */
  String output(String... arguments) throws IOException, InterruptedException {
    Ending ending = await(start(arguments));
    assertThat(ending.status()).as(ending.err()).isZero();
    return ending.out();
  }
}
