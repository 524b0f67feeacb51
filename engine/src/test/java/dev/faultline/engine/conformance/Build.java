package dev.faultline.engine.conformance;

import static org.junit.Assume.assumeTrue;

import dev.faultline.engine.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Some folders of cases, one compiler and one JVM. All its cases share one run. */
final class Build {
  private static final Path CASES = Path.of("src/test/resources/conformance").toAbsolutePath();

  private final String name;
  private final Optional<Jdk> jdk;
  private final Function<Jdk, Compiler> compiler;
  private final List<Path> roots;
  private UnaryOperator<Options> choices = options -> options;
  private boolean exact = true;
  private Rows rows;
  private Throwable failure;

  Build(String name, Optional<Jdk> jdk, Function<Jdk, Compiler> compiler, String... folders) {
    this.name = name;
    this.jdk = jdk;
    this.compiler = compiler;
    roots = Stream.of(folders).map(CASES::resolve).toList();
  }

  Build with(UnaryOperator<Options> more) {
    choices = more;
    return this;
  }

  /** Asks only that no line is lost. */
  Build safeOnly() {
    exact = false;
    return this;
  }

  boolean isExact() {
    return exact;
  }

  List<Case> cases() throws IOException {
    List<Case> cases = new ArrayList<>();
    for (Path root : roots) {
      cases.addAll(Case.in(root.resolve("main")));
    }
    return cases;
  }

  Rows rows() {
    assumeTrue("FAULTLINE_TEST_JDKS names no JDK for " + name, jdk.isPresent());
    if (rows == null && failure == null) {
      try {
        rows =
            Program.compile(name, compiler.apply(jdk.get()), roots)
                .run(options -> choices.apply(options.javaHome(jdk.get().home())));
      } catch (Exception | AssertionError e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw new AssertionError("the run failed", failure);
    }
    return rows;
  }

  @Override
  public String toString() {
    return name;
  }
}
