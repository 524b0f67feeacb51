package dev.faultline.benchmarks.subjects;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** A small program whose number of tests and events per test can be set apart. */
public final class Workload {
  /** An {@code IntUnaryOperator} that makes as many postings as its argument says. */
  public static final String CLASS_NAME = "ledger.Ledger";

  private static final List<String> JUNIT =
      List.of("junit:junit:4.13.2", "org.hamcrest:hamcrest-core:1.3");

  private final Subject compiled;

  private Workload(Subject compiled) {
    this.compiled = compiled;
  }

  public static Workload compile(Workspace workspace) throws IOException, InterruptedException {
    return compile(workspace, workspace.jars(JUNIT));
  }

  /** Compiles against these jars of JUnit 4 and Hamcrest. */
  public static Workload compile(Workspace workspace, List<Path> junit) throws IOException {
    Path home = workspace.fresh("workload");
    Subject subject =
        new Subject(
            "ledger",
            home.resolve("classes"),
            home.resolve("test-classes"),
            junit,
            home,
            List.of(CLASS_NAME + "Test"),
            List.of());
    compile("main", "Ledger.java", subject.classes(), subject);
    compile("test", "LedgerTest.java", subject.testClasses(), subject);
    return new Workload(subject);
  }

  public Subject sized(int tests, int postings) {
    return compiled.plusJvmArgs(
        List.of("-Dledger.tests=" + tests, "-Dledger.postings=" + postings));
  }

  private static void compile(String tree, String file, Path to, Subject subject)
      throws IOException {
    Path source = subject.workdir().resolve(file);
    try (InputStream in =
        Workload.class.getResourceAsStream("workload/" + tree + "/ledger/" + file)) {
      Files.copy(in, source);
    }
    String[] arguments = {
      "--release=8",
      "-nowarn",
      "-Xlint:-options",
      "-proc:none",
      "-g",
      "-cp",
      Subject.join(subject.classPath()),
      "-d",
      to.toString(),
      source.toString()
    };
    ToolProvider javac =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new InputException("this needs a JDK. Set JAVA_HOME to one."));
    if (javac.run(System.err, System.err, arguments) != 0) {
      throw new IllegalStateException(source + " does not compile");
    }
  }
}
