package dev.faultline.benchmarks.models;

import dev.faultline.benchmarks.influence.Observation;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.spectra.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/** Runs the {@code influence} package on a JDK, in a directory of its own. */
final class ObservedJdk {
  private static final Duration LIMIT = Duration.ofMinutes(30);

  private final Path javaHome;
  private final Path scratch;

  /** {@code sources} is the root of this module's, which are compiled again for Java 8. */
  ObservedJdk(Path javaHome, Path sources, Path scratch) throws IOException {
    this.javaHome = javaHome;
    this.scratch = scratch;
    Path directory = sources.resolve(Observation.class.getPackageName().replace('.', '/'));
    List<String> arguments = new ArrayList<>(List.of("--release", "8", "-proc:none", "-nowarn"));
    arguments.addAll(List.of("-d", Trees.fresh(scratch.resolve("classes")).toString()));
    Trees.files(directory).forEach(file -> arguments.add(directory.resolve(file).toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new))
        != 0) {
      throw new IllegalStateException(errors.toString(Charset.defaultCharset()));
    }
  }

  List<List<String>> list() throws IOException, InterruptedException {
    return run(List.of());
  }

  List<List<String>> observe(List<Integer> targets, long seed)
      throws IOException, InterruptedException {
    Path chosen =
        Files.write(scratch.resolve("chosen.txt"), targets.stream().map(String::valueOf).toList());
    return run(List.of(chosen.toString(), Long.toString(seed)));
  }

  private List<List<String>> run(List<String> arguments) throws IOException, InterruptedException {
    Path out = scratch.resolve("records.txt");
    Path log = scratch.resolve("output.log");
    Path files = Trees.fresh(scratch.resolve("files"));
    List<String> command = new ArrayList<>(List.of(javaHome.resolve("bin/java").toString()));
    // With one identity hash for all, equal calls give equal texts and orders.
    command.addAll(List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2"));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"));
    command.addAll(
        List.of("-Djava.io.tmpdir=" + files, "-cp", scratch.resolve("classes").toString()));
    command.addAll(List.of(Observation.class.getName(), out.toString()));
    command.addAll(arguments);
    Process process =
        new ProcessBuilder(command)
            .directory(files.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      if (!process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS) || process.exitValue() != 0) {
        throw new InputException(
            "the JDK in " + javaHome + " could not be observed; see " + log + ".");
      }
    } finally {
      process.destroyForcibly();
    }
    return Files.readAllLines(out).stream().map(line -> List.of(line.split("\t", -1))).toList();
  }
}
