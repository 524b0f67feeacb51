package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** The manual's example works, and is the code below. */
public class ApiExampleIT {
  private static final Path CIRCLE = Path.of("../examples/circle/src");

  @Rule public final Suites suites = new Suites();

  @Test
  public void theExampleFindsTheFaultInCircle() throws IOException {
    List<Path> classes = List.of(suites.path("main"));
    List<Path> testClasses = List.of(suites.path("test"));
    List<Path> classPath = Suites.JUNIT4;
    List<Path> sources = List.of(CIRCLE.resolve("main/java"), CIRCLE.resolve("test/java"));
    Suites.javac(sources.get(0), classes.get(0), List.of(), "-g");
    Suites.javac(sources.get(1), testClasses.get(0), Suites.join(classes, classPath), "-g");
    Path out = suites.path("out");
    List<Location> suspects = new ArrayList<>();

    Project project = Project.compiled(classes, testClasses, classPath, sources);
    Result result = Faultline.run(project, Options.storingIn(out).timeout(Duration.ofSeconds(60)));

    for (Row row : result.rows()) {
      if (row.failed()) {
        row.slice().lines().forEach(index -> suspects.add(result.elements().get(index).location()));
      }
    }

    assertThat(suspects)
        .map(Location::toString)
        .containsExactly("shapes/Circle.java:10", "shapes/Circle.java:18");
  }

  @Test
  public void theManualShowsThatExample() throws IOException {
    String example = Files.readString(Path.of("../docs/api.md")).split("```(java)?", -1)[1];

    assertThat(Files.readString(Path.of("src/test/java/dev/faultline/engine/ApiExampleIT.java")))
        .containsIgnoringWhitespaces(example);
  }
}
