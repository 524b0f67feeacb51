package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.Rule;
import org.junit.Test;

/** Four modules have a {@code ferry.Fare} with a fault in line 11, each under another tool. */
public class OtherAgentsIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void testsKeepTheirOutcomesAndClassesTheirLinesAndFiles() throws IOException {
    Path project = suites.copy(Path.of("src/test/resources/projects/agents"), "agents");

    Result result = Faultline.run(Project.in(project), suites.options());

    assertThat(result.rows()).hasSize(14).allMatch(row -> row.status() == Status.COMPLETE);
    assertThat(result.rows().stream().filter(Row::failed).map(row -> faultsIn(result, row)))
        .containsExactly(
            "jmockit/src/main/java/ferry/Fare.java",
            "jmockit/src/main/java/ferry/Fare.java",
            "jmockit/src/main/java/ferry/Fare.java",
            "powermock/src/main/java/ferry/Fare.java",
            "compiled/src/main/java/ferry/Fare.java",
            "loaded/src/main/java/ferry/Fare.java");
    assertThat(result.path(Suites.row(result, "byCar[3]").criteria().get(0).location()))
        .isEqualTo("loaded/src/test/java/ferry/FareTest.java");
    assertThat(result.elements()).noneMatch(element -> element.line() < 3);
    assertThat(Suites.row(result, "e_onFoot").counts().toArray()).containsOnly(1);
    assertThat(result.warnings()).isEmpty();
  }

  private static String faultsIn(Result result, Row row) {
    return Arrays.stream(row.slice().lines().toArray())
        .mapToObj(index -> result.elements().get(index).location())
        .filter(line -> line.packagePath().equals("ferry/Fare.java") && line.line() == 11)
        .map(result::path)
        .collect(Collectors.joining(","));
  }

  @Test
  public void aJvmThatATestStartsDoesNotInheritTheAgent() throws IOException {
    Project project =
        suites.started(
            suites.compile("parent", Suites.JUNIT4),
            List.of(),
            "org.junit.runner.JUnitCore",
            "Cases");

    assertThat(Suites.rows(Faultline.run(project, suites.options())))
        .containsExactly("Cases#hearsOnlyItsChild PASSED [a]");
  }

  @Test
  public void eachVersionInAMultiReleaseJarHasItsOwnFile() throws IOException {
    Path project = suites.copy(Path.of("src/test/resources/projects/releases"), "releases");
    Path classes = project.resolve("target/classes");
    Path jar = project.resolve("target/app.jar");
    Suites.javac(project.resolve("src/main/java"), classes, List.of(), "-g");
    Suites.javac(project.resolve("src/main/java11"), project.resolve("target/11"), List.of(), "-g");
    Suites.javac(
        project.resolve("src/test/java"),
        project.resolve("target/tests"),
        Suites.join(List.of(classes), Suites.JUNIT4),
        "-g");
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "-c",
            "-f",
            jar.toString(),
            "-C",
            classes.toString(),
            ".",
            "--release",
            "11",
            "-C",
            project.resolve("target/11").toString(),
            ".");

    Result result =
        Faultline.run(
            new Project(
                project,
                List.of(),
                List.of(jar),
                List.of(project.resolve("target/tests")),
                Suites.JUNIT4,
                List.of(project.resolve("src"))),
            suites.options());

    assertThat(
            result.elements().stream().map(element -> result.path(element.location())).distinct())
        .containsExactlyInAnyOrder(
            "src/main/java/app/Release.java", "src/main/java11/app/Release.java");
    assertThat(
            Arrays.stream(result.rows().get(0).slice().lines().toArray())
                .mapToObj(index -> result.path(result.elements().get(index).location())))
        .containsExactly("src/main/java11/app/Release.java");
  }
}
