package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** A build runs only the modules that the failures need, or that the user names. */
public class ModulesIT {
  private static final Path PROJECTS = Path.of("src/test/resources/projects");

  @Rule public final Suites suites = new Suites();

  @Test
  public void mavenBuildsAFailuresModuleAndThoseItDependsOn() throws IOException {
    Path project = suites.copy(PROJECTS.resolve("maven"), "project");

    Result result = failed(project, "app.CartTest#addsTax", List.of());

    assertThat(result.rows().stream().filter(Row::failed).map(Row::id))
        .containsExactlyInAnyOrder("app.CartTest#addsTax", "app.CartTest#leftOut");
    assertThat(result.sources()).containsKey("core/Prices.java");
    assertThat(log()).contains("Building core").doesNotContain("Building empty", "HostileIT");

    Options chosen = suites.options().modules(List.of(":app"), true).tests(List.of("*#keeps*"));

    assertThat(Faultline.run(Project.in(project), chosen).rows()).hasSize(1);
    assertThat(log()).contains("Building core").doesNotContain("Building empty");
  }

  @Test
  public void gradleBuildsAFailuresProjectAndThoseItDependsOn() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
    Path project = suites.copy(PROJECTS.resolve("gradle"), "project");
    for (Path jar : Suites.JUNIT4) {
      Files.copy(jar, Files.createDirectories(project.resolve("lib")).resolve(jar.getFileName()));
    }
    Files.writeString(
        project.resolve("settings.gradle"), "include 'other'\n", StandardOpenOption.APPEND);
    Files.writeString(
        Files.createDirectory(project.resolve("other")).resolve("build.gradle"),
        "plugins { id 'java' }");

    Result result = failed(project, "app.PricesTest#addsTax", List.of("app", ":other"));

    assertThat(result.rows().stream().filter(Row::failed).map(Row::id))
        .contains("app.PricesTest#addsTax");
    assertThat(result.sources()).containsKey("core/Prices.java");
    assertThat(log()).contains(":app:test").doesNotContain(":other:test", ":test-kit:test");
  }

  private Result failed(Path project, String test, List<String> modules) throws IOException {
    return Faultline.run(
        Project.in(project),
        suites.options().failed(true).tests(List.of(test)).modules(modules, false));
  }

  private String log() throws IOException {
    return Files.readString(suites.path("out").resolve(Faultline.LOG));
  }
}
