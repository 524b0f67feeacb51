package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.process.PlainTests;
import dev.faultline.benchmarks.process.PlainTests.Ended;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.spectra.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * The verdict of a run without Faultline, which alone decides whether a test detects a fault.
 *
 * @param endless the test in which the run was stopped
 */
record Screening(Set<String> failed, Optional<String> endless) {
  static final Screening NONE = new Screening(Set.of(), Optional.empty());

  /** For a test that waits instead of looping. */
  private static final Duration WALL_PER_TEST = Duration.ofSeconds(30);

  static Screening of(Subject subject, Path javaHome, Path scratch, Duration cpuPerTest)
      throws IOException, InterruptedException {
    PlainTests tests = new PlainTests(subject, scratch);
    Process process =
        new ProcessBuilder(tests.command(javaHome))
            .directory(subject.workdir().toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      process.getOutputStream().close();
      awaitEndOrStall(process, tests, cpuPerTest);
    } finally {
      process.destroyForcibly().waitFor();
    }
    Set<String> failed = new LinkedHashSet<>();
    Map<String, Integer> namesakes = new HashMap<>();
    for (Ended test : tests.ended()) {
      // As Faultline numbers the tests that share a name.
      int count = namesakes.merge(test.id(), 1, Integer::sum);
      if (test.outcome() == Outcome.FAILED) {
        failed.add(count == 1 ? test.id() : test.id() + "[" + count + "]");
      }
    }
    return new Screening(failed, tests.running());
  }

  /** Whether the test failed or never ended. */
  boolean rejects(String test) {
    return failed.contains(test) || endless.filter(test::equals).isPresent();
  }

  private static void awaitEndOrStall(Process process, PlainTests tests, Duration cpuPerTest)
      throws IOException, InterruptedException {
    long seen = -1;
    long wallThen = 0;
    Duration cpuThen = Duration.ZERO;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      Duration cpu = process.info().totalCpuDuration().orElse(Duration.ZERO);
      if (tests.progress() != seen) {
        seen = tests.progress();
        wallThen = System.nanoTime();
        cpuThen = cpu;
      } else if (System.nanoTime() - wallThen > WALL_PER_TEST.toNanos()
          || (cpu.minus(cpuThen).compareTo(cpuPerTest) > 0 && tests.running().isPresent())) {
        return;
      }
    }
  }
}
