package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.runner.TestIds;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * One kind of test JVM: all that Faultline's runner needs to start another like it.
 *
 * @param classPath everything but the test classes
 * @param ran whether it ran the tests of a class, given the binary name
 * @param ofBuild whether a build started it, and may have done more for the tests than is known
 */
public record Fork(
    List<Path> testClasses,
    List<Path> classPath,
    TestJvm jvm,
    Layout layout,
    Predicate<String> ran,
    boolean ofBuild) {
  public boolean ranTest(String id) {
    return ran.test(TestIds.classOf(id));
  }
}
