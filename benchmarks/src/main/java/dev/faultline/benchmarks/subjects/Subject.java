package dev.faultline.benchmarks.subjects;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A compiled program with its tests.
 *
 * @param classes one directory, as is {@code testClasses}, because GZoltar reads no jars
 * @param tests the binary names of the test classes, or the ids of tests, in the order they run
 */
public record Subject(
    String name,
    Path classes,
    Path testClasses,
    List<Path> libraries,
    Path workdir,
    List<String> tests,
    List<String> jvmArgs) {

  /** What the tests need, in the order of a Maven build. */
  public List<Path> classPath() {
    return Stream.concat(Stream.of(testClasses, classes), libraries.stream()).toList();
  }

  /** Whether the tests run on the JUnit Platform, as opposed to JUnit 3 or 4. */
  public boolean usesPlatform() {
    return libraries.stream()
        .anyMatch(jar -> String.valueOf(jar.getFileName()).matches("junit-(platform|jupiter).*"));
  }

  public Subject withClasses(Path other) {
    return new Subject(name, other, testClasses, libraries, workdir, tests, jvmArgs);
  }

  public Subject withTests(List<String> other) {
    return new Subject(name, classes, testClasses, libraries, workdir, other, jvmArgs);
  }

  public Subject plusJvmArgs(List<String> more) {
    List<String> all = Stream.concat(jvmArgs.stream(), more.stream()).toList();
    return new Subject(name, classes, testClasses, libraries, workdir, tests, all);
  }

  /** Paths as a class path. */
  public static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
