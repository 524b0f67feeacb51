package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/**
 * A value that the test framework carries to a test keeps its dependence on the code that made it.
 */
public class CarriedValuesIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void jupiter() throws IOException {
    check(
        "jupiter",
        FrameworksIT.JUNIT5,
        "captured",
        "lazy",
        "resolved",
        "stored",
        "classField",
        "fieldSource",
        "converted",
        "elsewhere",
        "intercepted",
        "timed");
  }

  @Test
  public void junit4() throws IOException {
    List<Path> mockito =
        Suites.libraries(
            "mockito-core-5.20.0", "byte-buddy-1.17.7", "byte-buddy-agent-1.17.7", "objenesis-3.3");
    check(
        "junit4",
        Suites.join(Suites.JUNIT4, mockito),
        "classField",
        "inherited",
        "dataPoint",
        "spied");
  }

  @Test
  public void testNg() throws IOException {
    check(
        "testng",
        Suites.libraries("testng-7.11.0", "jcommander-1.82", "slf4j-api-1.7.36"),
        "attribute",
        "timed");
  }

  @Test
  public void whatATestInParallelWroteIsInheritedAndLeavesTheRowApproximate() throws IOException {
    List<String> flags =
        Suites.join(
            FrameworksIT.PARALLEL,
            List.of("-Djunit.jupiter.execution.parallel.mode.default=concurrent"));

    Result result = run("racing", FrameworksIT.JUNIT5, flags);

    Row reader = Suites.row(result, "raced");
    assertThat(Suites.methods(result, reader.slice().inherited())).contains("raced");
    assertThat(reader.status()).isEqualTo(Status.APPROXIMATE);
    assertThat(reader.reason()).contains("a test that ran at the same time");
  }

  private Result run(String suite, List<Path> libraries, List<String> flags) throws IOException {
    Path main = suites.path("main");
    Path test = suites.path("test");
    Path sources = Suites.SOURCES.resolve("inputs");
    Suites.javac(sources.resolve("main"), main, List.of(), "-g");
    Suites.javac(sources.resolve(suite), test, Suites.join(List.of(main), libraries), "-g");
    return Faultline.run(
        Project.compiled(List.of(main), List.of(test), libraries, List.of()),
        suites.options().jvmArgs(Suites.join(Suites.QUICK_JVM, flags)).rerun(false));
  }

  /** Each failing test is named after the production method that computed its value. */
  private void check(String framework, List<Path> libraries, String... failing) throws IOException {
    Result result = run(framework, libraries, List.of());

    List<Row> failures = result.rows().stream().filter(Row::failed).toList();
    assertThat(failures).extracting(CarriedValuesIT::method).containsExactlyInAnyOrder(failing);
    assertThat(failures)
        .allSatisfy(
            row -> {
              assertThat(row.status()).isEqualTo(Status.COMPLETE);
              assertThat(Suites.methods(result, row.slice().lines().union(row.slice().inherited())))
                  .as(row.id())
                  .contains(method(row))
                  .doesNotContain("unrelated");
            });
  }

  private static String method(Row row) {
    return row.id().replaceAll(".*#|\\[.*", "");
  }
}
