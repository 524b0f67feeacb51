package dev.faultline.engine;

import static dev.faultline.engine.Suites.methods;
import static dev.faultline.engine.Suites.row;
import static dev.faultline.engine.Suites.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Classes run side by side, and each test and each failing fixture keeps exactly its own lines. */
public class ParallelIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void junit4() throws IOException {
    check(launch(compile("junit4", Suites.JUNIT4), "Cases"));
  }

  @Test
  public void jupiter() throws IOException {
    List<String> flags =
        Suites.join(
            FrameworksIT.PARALLEL,
            List.of("-Djunit.jupiter.execution.parallel.mode.classes.default=concurrent"));

    check(
        Faultline.run(
            compile("jupiter", FrameworksIT.JUNIT5),
            suites.options().jvmArgs(Suites.join(Suites.QUICK_JVM, flags))));
  }

  @Test
  public void aTestNgSuiteFile() throws IOException {
    Path suite = Suites.SOURCES.resolve("parallel/testng/testng.xml").toAbsolutePath();
    Project project =
        compile("testng", Suites.libraries("testng-7.11.0", "jcommander-1.82", "slf4j-api-1.7.36"));

    check(launch(project, "org.testng.TestNG", "-usedefaultlisteners", "false", suite.toString()));
  }

  private Project compile(String framework, List<Path> libraries) throws IOException {
    Suites.javac(Suites.SOURCES.resolve("parallel/shared"), suites.path("test"), List.of(), "-g");
    return suites.compile(
        "parallel/" + framework, Suites.join(libraries, List.of(suites.path("test"))));
  }

  private Result launch(Project project, String... main) throws IOException {
    return Faultline.run(suites.started(project, List.of(), main), suites.options());
  }

  private static void check(Result result) {
    assertThat(rows(result))
        .filteredOn(row -> !row.equals("Early#neverRuns SKIPPED"))
        .containsExactlyInAnyOrder(
            "Early#classMethod FAILED [fixture]",
            "Late#passes PASSED [c]",
            "Late#classMethod FAILED [after]",
            "Busy#first PASSED [a]",
            "Busy#second PASSED [b]");
    assertThat(methods(result, row(result, "Early#classMethod").slice().lines()))
        .containsExactly("fixture");
    assertThat(methods(result, row(result, "Late#classMethod").slice().lines()))
        .containsExactly("after");
    assertThat(methods(result, row(result, "first").slice().inherited()))
        .containsExactly("created");
  }
}
