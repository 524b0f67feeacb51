package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.Test;

/** Compiles the sources of a small subject that is tested with JUnit 4. */
final class Javac {
  private Javac() {}

  /** The file may use JUnit, and the classes in the directory {@code main} beside the output. */
  static void compile(Path file, Path output) {
    String path = junit() + File.pathSeparator + output.resolveSibling("main");
    String[] arguments = {
      "-g",
      "-proc:none",
      "--release",
      "8",
      "-Xlint:-options",
      "-cp",
      path,
      "-d",
      output.toString(),
      file.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  static String junit() {
    return jarOf(Test.class) + File.pathSeparator + jarOf(org.hamcrest.Matcher.class);
  }

  private static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }
}
