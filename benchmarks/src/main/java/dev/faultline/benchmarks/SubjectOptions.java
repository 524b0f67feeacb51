package dev.faultline.benchmarks;

import dev.faultline.benchmarks.subjects.Catalog;
import dev.faultline.benchmarks.subjects.Recipe;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Chooses published subjects by name, and one more by its class path. */
final class SubjectOptions {
  @Parameters(
      paramLabel = "SUBJECT",
      completionCandidates = Names.class,
      description = "Any of ${COMPLETION-CANDIDATES}.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--classes", paramLabel = "PATHS", description = "Your own subject's classes.")
  private String classes = "";

  @Option(names = "--test-classes", paramLabel = "PATHS", description = "Its compiled tests.")
  private String testClasses = "";

  @Option(names = "--classpath", paramLabel = "PATHS", description = "Its libraries, with JUnit.")
  private String libraries = "";

  @Option(names = "--name", description = "Its name in tables (default: ${DEFAULT-VALUE}).")
  private String name = "subject";

  @Option(names = "--workdir", paramLabel = "DIR", description = "Its tests' working directory.")
  private Path workdir = Path.of(".");

  @Option(
      names = "--tests",
      paramLabel = "GLOBS",
      split = ",",
      defaultValue = "*Test,*Tests,*TestCase,Test*",
      description = "Its test classes (default: ${DEFAULT-VALUE}).")
  private List<String> tests = new ArrayList<>();

  @Option(
      names = "--exclude-tests",
      paramLabel = "GLOBS",
      split = ",",
      description = "Its test classes to leave out.")
  private List<String> excludedTests = new ArrayList<>();

  @Option(
      names = "--jvm-arg",
      paramLabel = "ARG",
      description = "A flag for every subject's tested JVM, under every tool; repeats.")
  private List<String> jvmArgs = new ArrayList<>();

  /** The subjects that the user chose, or else these published ones. */
  List<Subject> prepare(Workspace workspace, List<String> defaults)
      throws IOException, InterruptedException {
    if (classes.isEmpty() != testClasses.isEmpty() || classes.isEmpty() != libraries.isEmpty()) {
      throw new InputException("give --classes, --test-classes and --classpath together.");
    }
    List<Subject> subjects = new ArrayList<>();
    if (!classes.isEmpty()) {
      if (Catalog.NAMES.contains(name)) {
        throw new InputException(name + " is a published subject. Give --name another name.");
      }
      subjects.add(
          new Recipe(
                  name,
                  paths(classes),
                  paths(testClasses),
                  paths(libraries),
                  workdir,
                  tests,
                  excludedTests,
                  jvmArgs)
              .prepare(workspace));
    }
    for (String published : names.isEmpty() && subjects.isEmpty() ? defaults : names) {
      subjects.add(Catalog.prepare(published, workspace).plusJvmArgs(jvmArgs));
    }
    return subjects;
  }

  private static List<Path> paths(String joined) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(joined)
        .filter(path -> !path.isEmpty())
        .map(Path::of)
        .toList();
  }

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.NAMES.iterator();
    }
  }
}
