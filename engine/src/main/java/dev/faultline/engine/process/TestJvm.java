package dev.faultline.engine.process;

import dev.faultline.spectra.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the tests' JVM starts. What is null is left to the build, or to this JVM's own setting.
 *
 * @param timeout per test; zero for no limit
 * @param environment all of it; only Faultline's own runner heeds this
 * @param properties the system properties to set once it has started; likewise
 */
public record TestJvm(
    @Nullable Path javaHome,
    List<String> arguments,
    @Nullable Path workdir,
    @Nullable Duration timeout,
    @Nullable Map<String, String> environment,
    Map<String, String> properties) {
  public static final boolean WINDOWS = File.separatorChar == '\\';

  /** Probes make frames larger, so the usual stack would overflow where a plain run's does not. */
  public static final String STACK_FLAG = "-Xss4m";

  /** Probes can push a method past the size that the JIT compiles, and it would then crawl. */
  public static final String HUGE_METHODS_FLAG = "-XX:-DontCompileHugeMethods";

  /**
   * Probed methods cost the optimizing compiler three times as much, and a suite is over before
   * most of that pays. So they have to get some twenty times hotter first.
   */
  public static final List<String> JIT_FLAGS =
      List.of(
          "-XX:Tier4InvocationThreshold=150000",
          "-XX:Tier4MinInvocationThreshold=20000",
          "-XX:Tier4CompileThreshold=300000",
          "-XX:Tier4BackEdgeThreshold=800000");

  /**
   * For a JVM that Faultline starts itself. Assertions are on, as under Maven and Gradle. A limit
   * of one node keeps the optimizing compiler off the instrumenter, which is done before that would
   * pay.
   */
  public static final List<String> RUNNER_FLAGS =
      List.of(
          "-ea",
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=option,dev/faultline/agent/shaded/*.*,intx,MaxNodeLimit,1",
          "-XX:CompileCommand=option,dev/faultline/agent/instrument/*.*,intx,MaxNodeLimit,1");

  /** For tests that end before the optimizing compiler could pay. */
  public static final List<String> BRIEF_FLAGS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+TieredCompilation");

  /** Tests that take less in all are such tests. */
  public static final Duration BRIEF = Duration.ofSeconds(10);

  public TestJvm {
    arguments = List.copyOf(arguments);
    if (javaHome != null && !Files.isRegularFile(java(javaHome))) {
      throw new InputException(
          "--java-home " + javaHome + " has no bin/java. Name the directory of a JDK or JRE.");
    }
    if (workdir != null && !Files.isDirectory(workdir)) {
      throw new InputException("--workdir " + workdir + " is not a directory. Create it first.");
    }
    if (timeout != null && timeout.isNegative()) {
      throw new InputException("--timeout cannot be negative. Use 0 for no limit.");
    }
  }

  /** One that inherits this process's environment. */
  public TestJvm(
      @Nullable Path javaHome,
      List<String> arguments,
      @Nullable Path workdir,
      @Nullable Duration timeout) {
    this(javaHome, arguments, workdir, timeout, null, Map.of());
  }

  public boolean hasAgent() {
    return arguments.contains(HUGE_METHODS_FLAG);
  }

  public boolean isForBriefRun() {
    return Collections.indexOfSubList(arguments, BRIEF_FLAGS) >= 0;
  }

  /** Where the tests run, if Faultline starts them. */
  public Path directory() {
    return (workdir == null ? Path.of("") : workdir).toAbsolutePath().normalize();
  }

  public Path java() {
    return java(javaHome == null ? Path.of(System.getProperty("java.home")) : javaHome);
  }

  private static Path java(Path home) {
    return home.toAbsolutePath().resolve("bin").resolve(WINDOWS ? "java.exe" : "java");
  }

  /** With {@link #BRIEF_FLAGS}, unless the user has chosen the compilers. */
  public TestJvm forBriefRun() {
    if (arguments.stream().anyMatch(flag -> flag.contains("Tiered"))) {
      return this;
    }
    List<String> all = new ArrayList<>(BRIEF_FLAGS);
    all.addAll(arguments);
    return new TestJvm(javaHome, all, workdir, timeout, environment, properties);
  }

  /** With another limit for each test. */
  public TestJvm within(@Nullable Duration limit) {
    return new TestJvm(javaHome, arguments, workdir, limit, environment, properties);
  }

  /** The agent goes last, so that the user's own agents never meet its probes. */
  public TestJvm withAgent(String flag) {
    List<String> all = new ArrayList<>(List.of(STACK_FLAG, HUGE_METHODS_FLAG));
    all.addAll(JIT_FLAGS);
    all.addAll(arguments);
    all.add(flag);
    return new TestJvm(javaHome, all, workdir, timeout, environment, properties);
  }
}
