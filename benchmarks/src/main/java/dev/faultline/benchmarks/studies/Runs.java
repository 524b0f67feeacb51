package dev.faultline.benchmarks.studies;

import dev.faultline.benchmarks.process.Meter;
import dev.faultline.benchmarks.process.PlainTests;
import dev.faultline.benchmarks.process.Usage;
import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs one subject's tests under each tool. */
final class Runs {
  private static final String JACOCO = "org.jacoco:org.jacoco.agent:0.8.16:runtime";
  private static final String CLOVER = "org.openclover:clover:4.5.2";

  private final Setup setup;
  private final Subject subject;

  Runs(Setup setup, Subject subject) {
    this.setup = setup;
    this.subject = subject;
  }

  Usage plain() throws IOException, InterruptedException {
    return measure(
        new PlainTests(subject, setup.workspace().fresh("runs/plain")).command(setup.javaHome()));
  }

  /** A call of {@code faultline run} that stores its result in {@code out}. */
  Usage faultline(Path out, String... options) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("run", "--out=" + out, "--no-rerun"));
    arguments.add("--classes=" + subject.classes());
    arguments.add("--test-classes=" + subject.testClasses());
    arguments.add("--classpath=" + Subject.join(subject.libraries()));
    arguments.add("--tests=" + String.join(",", subject.tests()));
    arguments.add("--workdir=" + subject.workdir());
    arguments.add("--java-home=" + setup.javaHome());
    subject.jvmArgs().forEach(flag -> arguments.add("--jvm-arg=" + flag));
    arguments.addAll(List.of(options));
    return command(arguments);
  }

  Usage command(List<String> arguments) throws IOException, InterruptedException {
    return measure(
        Stream.concat(Stream.of(setup.launcher().toString()), arguments.stream()).toList());
  }

  /** Returns JaCoCo's execution data, with a session for each test. */
  Path jacoco() throws IOException, InterruptedException {
    Path data = setup.workspace().fresh("runs/jacoco-per-test").resolve("jacoco.exec");
    List<String> flags = new ArrayList<>(subject.jvmArgs());
    flags.add("-javaagent:" + setup.workspace().jar(JACOCO) + "=destfile=" + data);
    List<Path> classPath = new ArrayList<>(subject.classPath());
    classPath.add(ownClasses());
    List<String> command = PlainTests.java(setup.javaHome(), flags, classPath);
    // By name, since this JVM has no JUnit to load its superclass from.
    command.add(Runs.class.getPackageName() + ".JacocoPerTest");
    command.addAll(subject.tests());
    measure(command);
    return data;
  }

  /** OpenClover rewrites the sources, those of the tests too, so both are compiled afresh. */
  Result clover(Path sourcesJar, Path testSourcesJar) throws IOException, InterruptedException {
    Path root = setup.workspace().fresh("runs/clover");
    Path database = root.resolve("clover.db");
    Path classes = Files.createDirectories(root.resolve("classes"));
    List<Path> classPath = new ArrayList<>(List.of(classes, setup.workspace().jar(CLOVER)));
    classPath.addAll(subject.libraries());
    for (Path sources : List.of(root.resolve("main"), root.resolve("test"))) {
      Trees.copy(
          sources.endsWith("main") ? sourcesJar : testSourcesJar,
          sources,
          file -> file.endsWith(".java"));
      List<String> instrument = PlainTests.java(setup.javaHome(), List.of(), classPath);
      instrument.addAll(
          List.of("com.atlassian.clover.CloverInstr", "-e", "UTF-8", "-i", database.toString()));
      instrument.addAll(
          List.of("-s", sources.toString(), "-d", root.resolve("rewritten").toString()));
      measure(instrument);
    }
    List<String> compile =
        new ArrayList<>(List.of(setup.javaHome().resolve("bin/javac").toString()));
    compile.addAll(
        List.of(
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
            classes.toString(),
            "-cp",
            Subject.join(classPath)));
    try (Stream<Path> files = Files.walk(root.resolve("rewritten"))) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(compile::add);
    }
    measure(compile);
    classPath.add(subject.testClasses());
    List<String> test = PlainTests.java(setup.javaHome(), subject.jvmArgs(), classPath);
    test.add("org.junit.runner.JUnitCore");
    test.addAll(subject.tests());
    measure(test);
    return CloverMatrix.read(database, root.resolve("main"));
  }

  private Usage measure(List<String> command) throws IOException, InterruptedException {
    return new Meter(setup.workspace().fresh("runs/studies"), subject.workdir(), file -> false)
        .run(command, Map.of());
  }

  private static Path ownClasses() {
    return Path.of(
        URI.create(Runs.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
