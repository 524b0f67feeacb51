package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.distribution.Installation.Ending;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.ClassRule;
import org.junit.Test;

/** The unpacked archive does the main job. */
public class ArchiveIT {
  private static final int AREA = 9;
  private static final int PERIMETER = 10;
  private static final int RETURN_AREA = 14;
  private static final int RETURN_PERIMETER = 18;

  @ClassRule public static final Installation FAULTLINE = new Installation();

  @Test
  public void circleGetsTheScoresOfSohaEtAl() throws Exception {
    String summary = FAULTLINE.output("run", "examples/circle");

    assertThat(summary)
        .contains("shapes.CircleTest#testFailsPerimeter", "perimeter = radius * Math.PI;")
        .doesNotContain("[INFO]");
    assertThat(FAULTLINE.path("faultline-out/report/index.html")).exists();
    assertThat(barinel("hit"))
        .containsAllEntriesOf(
            Map.of(AREA, 0.5, PERIMETER, 0.5, RETURN_AREA, 0.0, RETURN_PERIMETER, 0.5));
    assertThat(barinel("slice"))
        .containsAllEntriesOf(
            Map.of(AREA, 0.0, PERIMETER, 1.0, RETURN_AREA, 0.0, RETURN_PERIMETER, 0.5));
  }

  private static Map<Integer, Double> barinel(String spectrum) throws Exception {
    return FAULTLINE
        .output(
            "rank",
            "faultline-out",
            "--spectrum",
            spectrum,
            "--formula",
            "barinel",
            "--format",
            "csv")
        .lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .collect(
            Collectors.toMap(
                cells -> Integer.valueOf(cells[5]), cells -> Double.valueOf(cells[3])));
  }

  @Test
  public void badInputEndsWithStatusTwoAndNoStackTrace() throws Exception {
    Ending ending =
        FAULTLINE.await(FAULTLINE.start("run", "--classes", "nowhere", "--test-classes", "lib"));

    assertThat(ending.status()).isEqualTo(2);
    assertThat(ending.out()).isEmpty();
    assertThat(ending.err()).contains("nowhere does not exist").doesNotContain("\tat ");
  }

  @Test
  public void itHoldsTheMavenPluginWithThePomsAndJarsThatItNeeds() {
    for (String module : List.of("maven-plugin", "engine", "report", "slicer", "parent")) {
      File[] versions =
          FAULTLINE.path("maven-repository/dev/faultline/faultline-" + module).toFile().listFiles();

      assertThat(versions).as(module).hasSize(1);
      assertThat(versions[0]).isDirectoryContaining("glob:**.pom");
      if (!module.equals("parent")) {
        assertThat(versions[0]).isDirectoryContaining("glob:**.jar");
      }
    }
  }

  @Test
  public void itHoldsTheAgentBothLaunchersAndTheLicences() throws Exception {
    assertThat(FAULTLINE.path("faultline-agent.jar")).exists();
    assertThat(Files.readString(FAULTLINE.path("bin/faultline.cmd"))).startsWith("@echo off\r\n");
    assertThat(FAULTLINE.path("licenses/LGPL-2.1.txt")).exists();
    assertThat(Files.readString(FAULTLINE.path("licenses/THIRD-PARTY.txt")))
        .contains("soot", "picocli");
  }
}
