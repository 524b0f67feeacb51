package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.process.Meter;
import dev.faultline.benchmarks.process.PlainTests;
import dev.faultline.benchmarks.process.PlainTests.Ended;
import dev.faultline.benchmarks.process.Usage;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.spectra.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Times GZoltar from its first test to an Ochiai ranking of lines. */
final class GzoltarTrials {
  private static final String CLI = "com.gzoltar:com.gzoltar.cli:1.7.3:jar-with-dependencies";
  private static final String AGENT = "com.gzoltar:com.gzoltar.agent:1.7.3";
  private static final String AGENT_JAR = "gzoltaragent.jar";
  private static final Pattern TEST_ROW = Pattern.compile("(?m)^(.*?),(PASS|FAIL),\\d");

  private final Setup setup;
  private final Subject subject;

  GzoltarTrials(Setup setup, Subject subject) {
    this.setup = setup;
    this.subject = subject;
  }

  /** Runs the tests of the plain run: GZoltar's own listing does not look inside suites. */
  Trial run(Tool mode, List<Ended> tests) throws IOException, InterruptedException {
    Path scratch = setup.workspace().fresh("runs/" + mode);
    Trees.copy(setup.workspace().jar(AGENT), scratch, AGENT_JAR::equals);
    Path list = scratch.resolve("tests.txt");
    Files.write(
        list,
        tests.stream()
            .filter(test -> test.outcome() != Outcome.SKIPPED)
            .map(test -> "JUNIT," + test.id())
            .distinct()
            .toList());
    Path data = scratch.resolve("gzoltar.ser");
    Path report = scratch.resolve("report");

    String agent =
        "-javaagent:%s=destfile=%s,buildlocation=%s,output=FILE"
            .formatted(scratch.resolve(AGENT_JAR), data, subject.classes());
    List<String> run = command(subject.plusJvmArgs(List.of(agent)).jvmArgs(), "runTestMethods");
    run.addAll(List.of("--testMethods", list.toString(), "--collectCoverage"));
    if (mode == Tool.GZOLTAR_SHARED) {
      // This option makes GZoltar load tests by the application's loader.
      run.add("--initTestClass");
    }
    List<String> rank = command(List.of(), "faultLocalizationReport");
    rank.addAll(List.of("--buildLocation", subject.classes().toString()));
    rank.addAll(List.of("--dataFile", data.toString(), "--outputDirectory", report.toString()));

    Meter meter = new Meter(scratch, subject.workdir(), file -> file.endsWith(".ser"));
    Usage usage = meter.run(run, Map.of()).then(meter.run(rank, Map.of()));
    long bytes = 0;
    for (String file : Trees.files(report)) {
      bytes += Files.size(report.resolve(file));
    }
    byte[] rows = Files.readAllBytes(report.resolve("sfl/txt/tests.csv"));
    return new Trial(usage, bytes, outcomes(new String(rows, StandardCharsets.UTF_8)), null);
  }

  /** Reads {@code tests.csv}, which quotes nothing. */
  static List<Ended> outcomes(String csv) {
    return TEST_ROW
        .matcher(csv)
        .results()
        .map(
            row ->
                new Ended(
                    row.group(1), row.group(2).equals("PASS") ? Outcome.PASSED : Outcome.FAILED))
        .toList();
  }

  private List<String> command(List<String> jvmArgs, String action)
      throws IOException, InterruptedException {
    List<Path> classPath = new ArrayList<>(subject.classPath());
    classPath.add(setup.workspace().jar(CLI));
    List<String> command = PlainTests.java(setup.javaHome(), jvmArgs, classPath);
    command.addAll(List.of("com.gzoltar.cli.Main", action));
    return command;
  }
}
