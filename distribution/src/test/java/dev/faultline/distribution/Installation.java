package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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

  Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "bin/faultline"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(path("").toFile());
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
