package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.Thrown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** A failure's text names the exceptions that never reached its test, and the files it read. */
public class FailureNotesIT {
  @Rule public final Suites suites = new Suites();
  private Result result;

  @Test
  public void otherThreadsAndResources() throws IOException {
    Project compiled =
        suites.compile("notes", Suites.JUNIT4, suites.path("target/classes"), suites.path("test"));
    resource("rates.properties", "limit=55\nrate=5\n");
    resource("page.html", "<h1>\nWellcome, $name</h1>");
    resource("other.txt", "1 2 500");
    Path root = suites.getRoot().toPath().toRealPath();
    Project project =
        new Project(
            root, List.of(), compiled.classes(), compiled.testClasses(), Suites.JUNIT4, List.of());

    result = Faultline.run(project, suites.options().workdir(root).verdicts(true).values(true));

    assertThat(parts("swallowed").others()).hasSize(1);
    assertThat(parts("swallowed").others().get(0).thread()).isEqualTo("server-1");
    assertThat(parts("swallowed").others().get(0).chain())
        .map(Thrown::heading)
        .containsExactly(
            "java.lang.IllegalStateException: bad port",
            "java.lang.NumberFormatException: For input string: \"8o\"");
    assertThat(parts("swallowed").others().get(0).chain().get(0).frames().get(0).method())
        .isEqualTo("parse");
    assertThat(parts("swallowed").filesRead()).isEmpty();
    assertThat(parts("logged").others().get(0).chain().get(0).message()).isEqualTo("lost");
    assertThat(parts("caughtByTheTest").others()).isEmpty();
    assertThat(parts("resource").suspectFiles())
        .containsExactly("src/main/resources/rates.properties:2");
    assertThat(parts("cached").filesRead()).containsExactly("src/main/resources/page.html:2");
    assertThat(Suites.row(result, "KeptAlive").outcome()).isEqualTo(Outcome.PASSED);
    assertThat(result.rows().stream().filter(Row::failed))
        .allMatch(row -> row.verdict().kind() == FailureVerdict.Kind.REAL)
        .noneMatch(row -> row.failure().contains(root.toString()));
  }

  private FailureParts parts(String test) {
    return FailureParts.of(Suites.row(result, test).failure());
  }

  private void resource(String name, String text) throws IOException {
    for (String folder : List.of("src/main/resources", "target/classes")) {
      Files.writeString(Files.createDirectories(suites.path(folder)).resolve(name), text);
    }
  }
}
