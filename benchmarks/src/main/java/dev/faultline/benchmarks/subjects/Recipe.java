package dev.faultline.benchmarks.subjects;

import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;

/**
 * Where a subject's parts lie, as directories or jars.
 *
 * @param tests globs on the names of test classes, as is {@code excludedTests}
 */
public record Recipe(
    String name,
    List<Path> classes,
    List<Path> testClasses,
    List<Path> libraries,
    Path workdir,
    List<String> tests,
    List<String> excludedTests,
    List<String> jvmArgs) {

  /** Copies the classes into the workspace and lists the test classes. */
  public Subject prepare(Workspace workspace) throws IOException {
    if (!name.matches("\\w[\\w.-]*")) {
      throw new InputException(
          "--name takes letters, digits, '.', '_' and '-', not '" + name + "'.");
    }
    if (!Files.isDirectory(workdir)) {
      throw new InputException("the working directory " + workdir + " does not exist.");
    }
    for (Path library : libraries) {
      if (!Files.exists(library)) {
        throw new InputException(library + " does not exist.");
      }
    }
    Path main = gather(classes, workspace.fresh("subjects/" + name + "/classes"));
    Path test = gather(testClasses, workspace.fresh("subjects/" + name + "/test-classes"));
    List<Path> absolute = libraries.stream().map(Path::toAbsolutePath).toList();
    Subject subject =
        new Subject(name, main, test, absolute, workdir.toAbsolutePath(), find(test), jvmArgs);
    if (subject.usesPlatform() && !Subject.join(absolute).contains("junit-platform-launcher")) {
      throw new InputException("plain runs need junit-platform-launcher. Add it to --classpath.");
    }
    return subject;
  }

  private static Path gather(List<Path> roots, Path directory) throws IOException {
    for (Path root : roots) {
      Trees.copy(root, directory, file -> true);
    }
    return directory;
  }

  private List<String> find(Path directory) throws IOException {
    TestPatterns included = new TestPatterns(tests);
    TestPatterns excluded = new TestPatterns(excludedTests);
    List<String> found = new ArrayList<>();
    for (String file : Trees.files(directory)) {
      if (file.endsWith(".class") && !file.contains("$")) {
        ClassReader type = new ClassReader(Files.readAllBytes(directory.resolve(file)));
        String className = type.getClassName().replace('/', '.');
        if (!Modifier.isAbstract(type.getAccess())
            && included.matches(className)
            && !excluded.matches(className)) {
          found.add(className);
        }
      }
    }
    if (found.isEmpty()) {
      throw new InputException(
          "no test class matches " + String.join(",", tests) + ". Name the classes with --tests.");
    }
    return found;
  }
}
