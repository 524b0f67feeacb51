package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.runner.TestIds;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One test JVM: all that Faultline's runner needs to start another like it.
 *
 * @param classPath everything else, and perhaps the test classes again
 * @param classes the binary names of the test classes that a build ran in it, in order; empty if it
 *     is Faultline's own, which can run them all
 * @param failed the ids of the tests that a build saw fail in it, in order, as their framework
 *     names them: without the suffix that a result gives to a second test of one name
 */
public record Fork(
    List<Path> testClasses,
    List<Path> classPath,
    TestJvm jvm,
    Layout layout,
    Set<String> classes,
    List<String> failed) {

  /** A JVM of Faultline's own, for compiled tests. */
  public static Fork of(List<Path> testClasses, List<Path> classPath, TestJvm jvm, Layout layout) {
    return new Fork(testClasses, classPath, jvm, layout, Set.of(), List.of());
  }

  /** Whether a build started it, and may have done more for the tests than is known. */
  public boolean ofBuild() {
    return !classes.isEmpty();
  }

  /** Whether it ran the class of this test. */
  public boolean ranTest(String id) {
    return !ofBuild() || classes.contains(TestIds.classOf(id));
  }

  /** The same JVM on other code. What is in front counts as production code. */
  public Fork with(List<Path> inFront, Map<Path, Path> replaced) {
    if (inFront.isEmpty() && replaced.isEmpty()) {
      return this;
    }
    return new Fork(
        change(inFront, testClasses, replaced),
        change(List.of(), classPath, replaced),
        jvm,
        new Layout(
            change(inFront, layout.classes(), replaced),
            change(List.of(), layout.testClasses(), replaced),
            change(List.of(), layout.sources(), replaced)),
        classes,
        failed);
  }

  public Fork in(TestJvm other) {
    return new Fork(testClasses, classPath, other, layout, classes, failed);
  }

  private static List<Path> change(List<Path> first, List<Path> rest, Map<Path, Path> replaced) {
    return Stream.concat(
            first.stream(), rest.stream().map(path -> replaced.getOrDefault(path, path)))
        .toList();
  }
}
