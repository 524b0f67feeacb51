package dev.faultline.engine;

import static dev.faultline.engine.Suites.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.Assume.assumeFalse;
import static org.junit.Assume.assumeTrue;

import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Untouched builds get the agent, and keep their own settings. */
public class BuildsIT {
  private static final Path PROJECTS = Path.of("src/test/resources/projects");

  @Rule public final Suites suites = new Suites();

  /** Modules, the module path, forks, a hard-coded argLine, JaCoCo, Failsafe and a wrapper. */
  @Test
  public void maven() throws IOException {
    assumeFalse(TestJvm.WINDOWS);
    Path project = suites.copy(PROJECTS.resolve("maven"), "my project");
    Files.writeString(project.resolve("mvnw"), "touch wrapper-ran; exec mvn \"$@\"\n");
    Options options =
        suites.options().excludeTests(List.of("CartTest#left*")).timeout(Duration.ofSeconds(4));

    Result result = Faultline.run(Project.in(project), options);

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "app.CartTest#addsTax FAILED [total, withTax]",
            "app.CartTest#keepsItsSettings PASSED []",
            "app.HostileIT#t1Passes PASSED [fee]",
            "app.HostileIT#t2Sleeps FAILED []",
            "app.HostileIT#t3Exits FAILED []",
            "app.FeeIT#charges PASSED [fee]");
    assertThat(Suites.methods(result, Suites.row(result, "addsTax").slice().lines()))
        .contains("withTax");
    assertThat(Suites.row(result, "Sleeps").failure()).contains("timed out");
    assertThat(result.problems()).singleElement().asString().contains("test JVM ended early");
    assertThat(result.sources().get("core/Prices.java").path())
        .isEqualTo("core/src/main/java/core/Prices.java");
    assertThat(project.resolve("wrapper-ran")).exists();
  }

  /**
   * No line numbers, an old Surefire with an undefined argLine, a module of test helpers, a TestNG
   * suite file, an old JaCoCo, reruns under JUnit 6, and tests that loop, halt and run out of
   * memory.
   */
  @Test
  public void oddMavenModulesBehindALink() throws IOException {
    assumeFalse(TestJvm.WINDOWS);
    Path project =
        Files.createSymbolicLink(
            suites.path("link"), suites.copy(PROJECTS.resolve("odd"), "größe"));
    Suites.javac(
        project.resolve("core/src/main/java"),
        project.resolve("core/target/classes"),
        List.of(),
        "-g:source");

    Result result =
        Faultline.run(Project.in(project), suites.options().timeout(Duration.ofSeconds(4)));

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "core.OldTest#passes PASSED [one]",
            "ng.Listed#picks[0] PASSED [one]",
            "ng.Listed#picks[0][2] FAILED [two]",
            "ng.Prying#needsWhatJacocoOpens PASSED []",
            "six.FlakyTest#flaky PASSED [two]",
            "deadly.AllocatingTest#runsOutOfMemory FAILED [two]",
            "deadly.DeadlyTest#t1UsesTheKit PASSED [one, two]",
            "deadly.DeadlyTest#t2Halts FAILED []",
            "deadly.LoopingTest#loops FAILED [spin]");
    assertThat(Suites.methods(result, Suites.row(result, "UsesTheKit").slice().lines()))
        .containsExactly("one");
    assertThat(String.join("\n", result.warnings()))
        .contains("LoopingTest#loops timed out", "flaky failed, passed");
    assertThat(result.problems()).singleElement().asString().contains("test JVM ended early");
    assertThat(result.sources().get("core/Sums.java").path())
        .isEqualTo("core/src/main/java/core/Sums.java");
    assertThat(project.resolve("testng/target/jacoco.exec")).doesNotExist();
  }

  @Test
  public void aMavenProjectThatDoesNotCompile() throws IOException {
    Path project = suites.copy(Path.of("../examples/circle"), "circle");
    Files.writeString(
        project.resolve("src/main/java/shapes/Broken.java"), "class Broken { int x = ; }");

    assertThatExceptionOfType(InputException.class)
        .isThrownBy(() -> Faultline.run(Project.in(project), suites.options()))
        .withMessageContainingAll("does not compile", "Broken.java");
    assertThat(suites.path("out")).doesNotExist();
  }

  /** An included build, isolated projects, a filter of its own, retries and test helpers. */
  @Test
  public void gradle() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
    Path project = suites.copy(PROJECTS.resolve("gradle"), "my project");
    Files.writeString(project.resolve("gradlew"), "echo cannot download Gradle; exit 1\n");
    for (Path jar : Suites.JUNIT4) {
      Files.copy(jar, Files.createDirectories(project.resolve("lib")).resolve(jar.getFileName()));
    }

    Result result =
        Faultline.run(
            Project.in(project), suites.options().tests(List.of("*#addsTax", "*#keeps*")));

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "app.PricesTest#addsTax FAILED [withTax]", "app.PricesTest#keepsItsSettings PASSED []");
    assertThat(result.sources()).containsKey("core/Prices.java");
    assertThat(Suites.row(result, "addsTax").attempts()).hasSize(2);
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("wrapper did not start"));
  }

  @Test
  public void generatedSourcesAreFound() throws IOException {
    Project compiled = suites.compile("junit3", Suites.JUNIT4);
    Path generated = Files.createDirectory(suites.path("generated-sources"));
    suites.copy(Suites.SOURCES.resolve("main"), "generated-sources/antlr4");
    Project project =
        Project.compiled(
            compiled.classes(), compiled.testClasses(), Suites.JUNIT4, List.of(generated));

    assertThat(Faultline.run(project, suites.options()).sources()).containsKey("app/Work.java");
  }

  @Test
  public void anyCommandWithNothingKnownOfItsLayout() throws IOException {
    Project compiled = suites.compile("junit3", Suites.JUNIT4);
    List<String> command =
        Suites.java(compiled, List.of(), "org.junit.runner.JUnitCore", "Cases$Plain");

    Result result =
        Faultline.run(
            Project.command(suites.getRoot().toPath(), command),
            suites.options().jvmArgs(List.of("-Dwords=a \"b\" c")));

    assertThat(rows(result))
        .containsExactlyInAnyOrder(
            "Plain#testPasses PASSED [a, after, before]",
            "Plain#testFails FAILED [after, b, before]");
  }
}
