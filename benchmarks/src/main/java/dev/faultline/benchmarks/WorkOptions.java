package dev.faultline.benchmarks;

import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** Where a benchmark works, and on which JVM. */
final class WorkOptions {
  /** The checkout, as bin/faultline-bench tells it. */
  private static final Path HOME =
      Path.of(System.getProperty("faultline.home", "")).toAbsolutePath();

  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "Holds downloads and results (default: benchmarks/target/work).")
  private Path work = HOME.resolve("benchmarks/target/work");

  @Option(
      names = "--java-home",
      paramLabel = "DIR",
      description = "The JVM that runs the tests (default: this one).")
  private Path javaHome = Path.of(System.getProperty("java.home"));

  Workspace workspace() {
    return Workspace.open(work);
  }

  Path javaHome() {
    if (!Files.isExecutable(javaHome.resolve("bin/java"))) {
      throw new InputException(javaHome + " holds no bin/java. Give --java-home a JDK's home.");
    }
    return javaHome.toAbsolutePath();
  }

  Path sources() {
    return HOME.resolve("benchmarks/src/main/java");
  }

  Path agent() {
    return HOME.resolve("agent/target/faultline-agent.jar");
  }

  Setup setup(List<String> faultlineArgs) {
    return new Setup(workspace(), HOME.resolve("bin/faultline"), javaHome(), faultlineArgs, null);
  }
}
