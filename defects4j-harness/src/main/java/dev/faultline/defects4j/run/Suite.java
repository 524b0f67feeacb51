package dev.faultline.defects4j.run;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Runs a checkout's tests under the agent, in the conditions that Defects4J runs them in. */
final class Suite {
  private static final String JDK_PARSERS = "com.sun.org.apache.xerces.internal.jaxp.";

  /** The time zone comes through the environment, as it does for Defects4J. */
  private static final List<String> JVM_ARGUMENTS =
      List.of(
          // Defects4J runs the tests inside Ant's JVM, and turns assertions on nowhere.
          "-da",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Dfile.encoding=UTF-8",
          "-Djava.awt.headless=true",
          // Or an old parser among a project's libraries would replace the JDK's.
          "-Djavax.xml.parsers.DocumentBuilderFactory="
              + JDK_PARSERS
              + "DocumentBuilderFactoryImpl",
          "-Djavax.xml.parsers.SAXParserFactory=" + JDK_PARSERS + "SAXParserFactoryImpl");

  private final Project project;
  private final Path javaHome;
  private List<String> include = List.of();

  Suite(Checkout checkout, Settings settings) throws IOException, InterruptedException {
    Path classes = checkout.directory("dir.bin.classes");
    Path testClasses = checkout.directory("dir.bin.tests");
    // Defects4J's JUnit 4 is on Ant's own class path, ahead of any JUnit 3 that a project names.
    List<Path> libraries = new ArrayList<>(settings.installation().junit());
    libraries.addAll(checkout.testClasspath());
    libraries.removeAll(List.of(classes, testClasses));
    List<Path> sources =
        List.of(checkout.directory("dir.src.classes"), checkout.directory("dir.src.tests"));
    project =
        new Project(
            checkout.root(), List.of(), List.of(classes), List.of(testClasses), libraries, sources);
    javaHome = settings.javaHome();
  }

  /** A project that is itself a test tool is traced only if its packages are named. */
  Result run(List<String> tests, boolean failed, Path out) throws IOException {
    Result result = trace(tests, failed, out);
    if (include.isEmpty() && result.rows().stream().allMatch(row -> row.hit().isEmpty())) {
      include = ownPackages();
      return trace(tests, failed, out);
    }
    return result;
  }

  private List<String> ownPackages() throws IOException {
    Set<String> globs = new TreeSet<>();
    for (Path root : List.of(project.classes().get(0), project.testClasses().get(0))) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(file -> file.toString().endsWith(".class"))
            .map(file -> root.relativize(file).toString().replace(File.separatorChar, '.'))
            .forEach(
                name ->
                    globs.add(
                        name.replaceFirst("(?<=\\.)[^.]+\\.class$", "*").replace(".class", "")));
      }
    }
    return List.copyOf(globs);
  }

  private Result trace(List<String> tests, boolean failed, Path out) throws IOException {
    return Faultline.run(
        project,
        Options.storingIn(out)
            .tests(tests)
            .failed(failed)
            .values(true)
            .include(include)
            .javaHome(javaHome)
            .jvmArgs(JVM_ARGUMENTS)
            .workdir(project.directory()));
  }
}
