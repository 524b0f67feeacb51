package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.BugDirectory;
import dev.faultline.defects4j.Scope;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to run each bug.
 *
 * @param javaHome the JDK 11 that Defects4J and the tests run on
 * @param work where checkouts are kept and reused; null to delete each after its run
 * @param timeLimit for one bug, from checkout to stored result
 */
public record Settings(
    Installation installation,
    Path javaHome,
    Path out,
    @Nullable Path work,
    Duration timeLimit,
    Scope scope) {
  static final int ARGUMENTS = 6;

  public Settings {
    if (timeLimit.toSeconds() < 1) {
      throw new InputException("--time-limit must be at least 1 second");
    }
    javaHome = javaHome.toAbsolutePath();
    out = out.toAbsolutePath();
    work = work == null ? null : work.toAbsolutePath();
  }

  BugDirectory directory(Bug bug) {
    return BugDirectory.in(out, bug);
  }

  /** Disposable: removed after each bug, however that ends. */
  Path scratch(Bug bug) {
    return directory(bug).path().resolve("scratch");
  }

  Path checkout(Bug bug) {
    return (work == null ? scratch(bug) : work).resolve(bug.toString());
  }

  /** The command that runs a main class of the harness with these settings, in a new JVM. */
  List<String> command(Class<?> main, String... jvmArguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // This JVM's heap and compiler settings carry over, but its agents do not.
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.startsWith("-X"))
        .forEach(command::add);
    command.addAll(List.of(jvmArguments));
    command.addAll(List.of("-cp", ownClasspath(), main.getName()));
    command.add(installation.home().toString());
    command.add(javaHome.toString());
    command.add(out.toString());
    command.add(work == null ? "" : work.toString());
    command.add(timeLimit.toString());
    command.add(scope.name());
    return command;
  }

  private static String ownClasspath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Reads back the first {@link #ARGUMENTS} arguments of {@link #command}. */
  static Settings of(String[] arguments) {
    return new Settings(
        new Installation(Path.of(arguments[0])),
        Path.of(arguments[1]),
        Path.of(arguments[2]),
        arguments[3].isEmpty() ? null : Path.of(arguments[3]),
        Duration.parse(arguments[4]),
        Scope.valueOf(arguments[5]));
  }
}
