package dev.faultline.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A short, seeded run of Jazzer. For a long one, pass {@code -Dfuzz.runs} and {@code -Dfuzz.seed}.
 */
final class Jazzer {
  private Jazzer() {}

  /**
   * Runs in a directory whose {@code corpus} holds the seeds, guided by these modules' coverage.
   */
  static void fuzz(Class<?> target, File directory, int usualRuns, String... modules)
      throws IOException, InterruptedException {
    int runs = Integer.getInteger("fuzz.runs", usualRuns);
    String packages =
        Stream.of(modules)
            .map(module -> "dev.faultline." + module + ".**")
            .collect(Collectors.joining(File.pathSeparator));
    File log = new File(directory, "log");
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=" + packages,
                "--custom_hook_includes=dev.faultline.spectra.**",
                "-seed=" + Integer.getInteger("fuzz.seed", 1),
                "-runs=" + runs,
                "-timeout=60",
                "-artifact_prefix=" + Path.of("target").toAbsolutePath() + "/",
                "corpus")
            .directory(directory)
            .redirectErrorStream(true)
            .redirectOutput(log)
            .start();
    int status = jazzer.waitFor();

    String output =
        Files.readString(log.toPath(), StandardCharsets.ISO_8859_1).replaceAll("INFO: .*\\R", "");
    assertThat(output.substring(Math.max(0, output.length() - 6000)))
        .contains("Done " + runs + " runs");
    assertThat(status).isZero();
  }
}
