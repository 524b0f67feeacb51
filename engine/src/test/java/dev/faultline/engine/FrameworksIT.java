package dev.faultline.engine;

import static dev.faultline.engine.Suites.libraries;
import static dev.faultline.engine.Suites.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeFalse;

import dev.faultline.spectra.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Each framework's tests become one row each, with the right outcome and exactly their lines. */
public class FrameworksIT {
  static final List<Path> JUNIT5 = libraries("junit-platform-console-standalone-1.13.4");

  static final List<String> PARALLEL =
      List.of(
          "-Djunit.jupiter.execution.parallel.enabled=true",
          "-Djunit.jupiter.execution.parallel.config.strategy=fixed",
          "-Djunit.jupiter.execution.parallel.config.fixed.parallelism=4");
  private static final List<String> JUNIT4_ROWS =
      List.of(
          "Plain#passes PASSED [a, after, before, created]",
          "Plain#fails FAILED [after, b, before, created]",
          "Plain#assumes SKIPPED",
          "Plain#ignored SKIPPED",
          "Old#testOld PASSED [a]",
          "Child#inherited PASSED [c]",
          "Rows#picks[n=1, (*)] PASSED [a, pick]",
          "Rows#picks[n=2, (*)] FAILED [b, pick]",
          "BrokenFixture#classMethod FAILED [fixture]",
          "Retried#flaky PASSED [a, b, pick]",
          "RunsTests#outer PASSED [c]");

  @Rule public final Suites suites = new Suites();

  @Test
  public void junit38() throws IOException {
    Result result =
        Faultline.run(suites.compile("junit3", libraries("junit-3.8.2")), suites.options());

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "Plain#testPasses PASSED [a, after, before]",
            "Plain#testFails FAILED [after, b, before]",
            "BrokenSetup$1#classMethod FAILED [fixture]",
            "RunsTests#testOuter PASSED [c]");
  }

  @Test
  public void junit412() throws IOException {
    Project project = suites.compile("junit4", libraries("junit-4.12", "hamcrest-core-1.3"));

    assertThat(rows(Faultline.run(project, suites.options())))
        .containsExactlyInAnyOrderElementsOf(JUNIT4_ROWS);
  }

  @Test
  public void junit413() throws IOException {
    Result result = Faultline.run(suites.compile("junit4", Suites.JUNIT4), suites.options());

    assertThat(rows(result)).containsExactlyInAnyOrderElementsOf(JUNIT4_ROWS);
    assertThat(Suites.row(result, "Plain#fails").failure()).contains("expected:<1> but was:<2>");
    assertThat(Suites.methods(result, Suites.row(result, "Plain#fails").slice().lines()))
        .containsExactly("b");
  }

  @Test
  public void otherJdks() throws IOException {
    String homes = System.getenv().getOrDefault("FAULTLINE_TEST_JDKS", "");
    assumeFalse("FAULTLINE_TEST_JDKS names no JDK", homes.isEmpty());
    Project project = suites.compile("junit4", Suites.JUNIT4);

    for (String home : homes.split(File.pathSeparator)) {
      Result result = Faultline.run(project, suites.options().javaHome(Path.of(home)));
      assertThat(rows(result)).as(home).containsExactlyInAnyOrderElementsOf(JUNIT4_ROWS);
    }
  }

  @Test
  public void junit5() throws IOException {
    checkJupiter(JUNIT5);
  }

  @Test
  public void junit6WithoutLauncherOrEngine() throws IOException {
    checkJupiter(
        libraries(
            "junit-jupiter-api-6.0.3",
            "junit-jupiter-params-6.0.3",
            "junit-platform-commons-6.0.3",
            "opentest4j-1.3.0",
            "apiguardian-api-1.1.2"));
  }

  private void checkJupiter(List<Path> libraries) throws IOException {
    Options options = suites.options().jvmArgs(Suites.join(Suites.QUICK_JVM, PARALLEL));

    assertThat(rows(Faultline.run(suites.compile("jupiter", libraries), options)))
        .containsExactlyInAnyOrder(
            "Plain#passes PASSED [a, after, before, created]",
            "Plain#fails FAILED [after, b, before, created]",
            "Plain#assumes SKIPPED",
            "Plain#ignored SKIPPED",
            "Child#inherited PASSED [c]",
            "Outer$Inner#nested PASSED [a]",
            "Many#picks[1] PASSED [a, pick]",
            "Many#picks[2] FAILED [b, pick]",
            "Many#repeats[1] PASSED [c]",
            "Many#repeats[2] PASSED [c]",
            "Many#made[1] PASSED [a]",
            "Many#made[2][1] PASSED [b]",
            "Each#picks[1] PASSED [a, pick]",
            "Each#picks[2] FAILED [b, pick]",
            "BrokenFixture#classMethod FAILED [fixture]",
            "Parallel#left PASSED [a, pick]",
            "Parallel#right PASSED [b, pick]",
            "Deadly#exits[1] PASSED [a, pick]",
            "Deadly#exits[2] FAILED [b, pick]",
            "Deadly#exits[3] PASSED [c, pick]");
  }

  @Test
  public void aParameterisedClassGoesOnAfterEachExit() throws IOException {
    assertThat(rows(Faultline.run(suites.compile("templates", JUNIT5), suites.options())))
        .containsExactly(
            "Fatal#a[1] PASSED [a, pick]",
            "Fatal#b[1][1] PASSED [a, pick]",
            "Fatal#b[1][2] FAILED [b, pick]",
            "Fatal#b[1][3] PASSED [c, pick]",
            "Fatal#a[2] FAILED [b, pick]",
            "Fatal#b[2][1] PASSED [c, pick]",
            "Fatal#b[2][2] PASSED [c, pick]",
            "Fatal#b[2][3] PASSED [c, pick]");
  }

  @Test
  public void frameworksHostedInEachOther() throws IOException {
    Result result = Faultline.run(suites.compile("hosted", JUNIT5), suites.options());

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "Three#testOld PASSED [a]",
            "Four#fails FAILED [b]",
            "Four#ignored SKIPPED",
            "RunsTests#outer PASSED [c]",
            "Five#passes PASSED [c]",
            "Five#ignored SKIPPED");
  }

  @Test
  public void testNg6() throws IOException {
    checkTestNg("testng-6.14.3");
  }

  @Test
  public void anEngineThatDescribesItsTestsAnewForEachEvent() throws IOException {
    Project project =
        suites.compile("engine", libraries("junit-platform-console-standalone-1.13.4"));
    Path services =
        Files.createDirectories(project.testClasses().get(0).resolve("META-INF/services"));
    Files.writeString(services.resolve("org.junit.platform.engine.TestEngine"), "Cases");
    Project started =
        suites.started(
            project,
            List.of(),
            "org.junit.platform.console.ConsoleLauncher",
            "execute",
            "-c",
            "Cases");

    Result result = Faultline.run(started, suites.options());

    assertThat(rows(result)).containsExactly("Cases#passes PASSED [a]");
    assertThat(result.isRed()).isFalse();
  }

  @Test
  public void anEarlyTestNg6() throws IOException {
    Project project = suites.compile("testng", libraries("testng-6.8", "jcommander-1.82"));

    assertThat(rows(Faultline.run(project, suites.options().tests(List.of("Cases$Plain#passes")))))
        .containsExactly("Plain#passes PASSED [a, after, before]");
  }

  @Test
  public void testNg7() throws IOException {
    checkTestNg("testng-7.11.0");
  }

  private void checkTestNg(String jar) throws IOException {
    Project project =
        suites.compile("testng", libraries(jar, "jcommander-1.82", "slf4j-api-1.7.36"));

    // After the exit, a test that a remaining one depends on may run again.
    assertThat(rows(Faultline.run(project, suites.options())))
        .filteredOn(row -> !row.startsWith("Plain#fails[2] FAILED"))
        .containsExactlyInAnyOrder(
            "Plain#passes PASSED [a, after, before]",
            "Plain#fails FAILED [after, b, before]",
            "Plain#assumes SKIPPED",
            "Plain#depends SKIPPED",
            "Rows#exits[0] PASSED [a, pick]",
            "Rows#exits[1] FAILED [b, pick]",
            "Rows#exits[2] PASSED [c, pick]",
            "Retried#flaky PASSED [b, pick]",
            "Child#inherited PASSED [c]",
            "Child#repeats[0] PASSED [a]",
            "Child#repeats[1] PASSED [a]",
            "Child#timed PASSED [b]",
            "RunsTests#outer PASSED [c]",
            // TestNG itself runs the classes nested in a test class.
            "RunsTests$Sample#fails FAILED [c]",
            "Unready#prepare FAILED [fixture]",
            "Unready#neverRuns SKIPPED");
  }
}
