package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeFalse;
import static org.junit.Assume.assumeTrue;

import dev.faultline.engine.analysis.Losses;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** A run is red if the build alone would be, or if tests are missing, though no row failed. */
public class RedStaysRedIT {
  private static final String CORE = "org.junit.runner.JUnitCore";

  @Rule public final Suites suites = new Suites();

  private Result analyze(Project project, String name, String flag, String... main)
      throws Exception {
    Path traces = suites.path(name);
    String agent = Faultline.prepareAgent(suites.path("agent"), traces, suites.options());
    new ProcessBuilder(Suites.java(project, List.of(agent, flag), main)).start().waitFor();
    return Faultline.analyze(traces, project, suites.options());
  }

  @Test
  public void theTraceAloneTellsThatAFixtureEndedTheJvm() throws Exception {
    Project project = suites.compile("exiting", Suites.JUNIT4);

    Result whole = analyze(project, "whole", "-ea", CORE, "Cases$First");
    Result exited = analyze(project, "exited", "-ea", CORE, "Cases$First", "Cases$Second");
    Result halted = analyze(project, "halted", "-Dhalt=true", CORE, "Cases$First", "Cases$Second");

    assertThat(whole.isRed()).isFalse();
    assertThat(Suites.rows(exited)).containsExactly("First#passes PASSED [a]");
    assertThat(exited.problems()).containsExactly(Losses.JVM_ENDED);
    assertThat(halted.problems()).containsExactly(Losses.JVM_ENDED);
    assertThat(ResultStore.read(suites.path("out")).withoutFailures()).contains("is red");
  }

  @Test
  public void aCommandFailsAfterItsTestsPassed() throws IOException {
    assumeFalse(TestJvm.WINDOWS);
    Project project = suites.compile("exiting", Suites.JUNIT4);
    List<String> command =
        Suites.join(
            List.of("sh", "-c", "\"$@\"; exit 3", "sh"),
            Suites.java(project, List.of(), CORE, "Cases$First"));

    Result result = Faultline.run(Project.command(suites.path(""), command), suites.options());

    assertThat(result.problems()).containsExactly("The command ended with status 3.");
  }

  @Test
  public void aJvmDiesBeforeItsFirstTest() throws IOException {
    Project project = suites.compile("exiting", Suites.JUNIT4);

    Result result =
        Faultline.run(suites.started(project, List.of(), CORE, "Cases$Second"), suites.options());

    assertThat(result.rows()).isEmpty();
    assertThat(result.problems()).containsExactly(Losses.JVM_ENDED);
  }

  @Test
  public void aLineOfTestsThatMatchesNothingIsNamed() throws IOException {
    Path file = Files.write(suites.path("tests.txt"), List.of("Cases$First", "Gone#test", "No*"));

    Result result =
        Faultline.run(
            suites.compile("exiting", Suites.JUNIT4), suites.options().tests(List.of("@" + file)));

    assertThat(result.warnings()).contains("No test ran for Gone#test, No*, which --tests names.");
  }

  @Test
  public void aSuiteWhoseMembersRanIsNotNamed() throws IOException {
    Result result =
        Faultline.run(
            suites.compile("junit3", Suites.JUNIT4), suites.options().tests(List.of("Cases$All")));

    assertThat(result.rows()).isNotEmpty();
    assertThat(result.warnings()).noneMatch(warning -> warning.startsWith("No test ran"));
  }

  private Path gated() throws IOException {
    return suites.copy(Path.of("src/test/resources/projects/gated"), "gated");
  }

  private static Path earlier(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    // The header of JaCoCo's data, so that its agent can add to the file.
    return Files.write(file, new byte[] {1, (byte) 0xc0, (byte) 0xc0, 0x10, 0x07});
  }

  @Test
  public void mavensCoverageGateIsJudgedAndTheEarlierDataStay() throws IOException {
    Path project = gated();
    Path data = earlier(project.resolve("target/jacoco.exec"));

    Result result = Faultline.run(Project.in(project), suites.options().gates(true));

    assertThat(result.problems()).singleElement().asString().contains("Coverage checks");
    assertThat(suites.path("out").resolve(Faultline.LOG)).content().contains("ratio is 0.5");
    assertThat(data).hasSize(5);
    assertThat(project.resolve("target/site")).doesNotExist();
  }

  /** The agent's flag comes before JaCoCo's there. */
  @Test
  public void aScriptsCoverageGatePassesAsItDoesAlone() throws IOException {
    assumeFalse(TestJvm.WINDOWS);
    List<String> script = List.of("sh", "-c", "mvn -B test -Dleast=0.5");

    Result result = Faultline.run(Project.command(gated(), script), suites.options());

    assertThat(Suites.rows(result)).containsExactly("app.FeeTest#charges PASSED [of]");
    assertThat(result.problems()).isEmpty();
  }

  @Test
  public void gradleRunsWhatCheckRuns() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
    Path project = gated();
    Files.delete(project.resolve("pom.xml"));
    Path data = earlier(project.resolve("build/jacoco/test.exec"));

    Result result = Faultline.run(Project.in(project), suites.options().gates(true));

    assertThat(Suites.rows(result))
        .containsExactlyInAnyOrder(
            "app.FeeTest#charges PASSED [of]", "app.LargeFeeTest#charges PASSED [of]");
    assertThat(result.problems()).singleElement().asString().contains("ratio is 0.5");
    assertThat(data).hasSize(5);
    assertThat(project.resolve("build/reports/jacoco")).doesNotExist();
  }
}
