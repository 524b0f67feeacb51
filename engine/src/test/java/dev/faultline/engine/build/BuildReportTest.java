package dev.faultline.engine.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.analysis.Losses;
import dev.faultline.engine.process.BoundedLog;
import java.util.List;
import org.junit.Test;

public class BuildReportTest {
  private static final String FAILED_GOAL =
      "[ERROR] Failed to execute goal a:b:1:c: No. -> [Help 1]";

  private static BuildReport maven(String... lines) {
    return new BuildReport(BuildTool.MAVEN, 0, new BoundedLog(), List.of(lines));
  }

  @Test
  public void aGoalFailsThoughMavenExitsWithZero() {
    assertThat(maven("[INFO] BUILD FAILURE", FAILED_GOAL).problems(false))
        .containsExactly("The build failed: Failed to execute goal a:b:1:c: No.");
  }

  @Test
  public void aBuildThatATestRanIsNotThisBuild() {
    assertThat(maven("[INFO] BUILD FAILURE", FAILED_GOAL, "[INFO] BUILD SUCCESS").problems(false))
        .isEmpty();
  }

  @Test
  public void aDeadJvm() {
    assertThat(maven("[ERROR] The forked VM terminated without saying goodbye").problems(true))
        .containsExactly(Losses.JVM_ENDED);
  }

  @Test
  public void failuresThatNoRowHas() {
    BuildReport report = maven("[ERROR] There is 1 flake and failOnFlakeCount is set to 1.");

    assertThat(report.problems(false))
        .singleElement()
        .asString()
        .contains("not recorded as failed");
    assertThat(report.problems(true)).isEmpty();
  }

  @Test
  public void scalaTestIsRefusedByName() {
    for (String plugin : List.of("scalatest", "scalatest-maven-plugin")) {
      BuildReport report =
          maven("[INFO] --- " + plugin + ":2.2.0:test (test) @ a ---", FAILED_GOAL);

      assertThat(report.noTests())
          .hasMessageStartingWith("ScalaTest's Maven plugin is not supported");
      assertThat(report.warnings()).singleElement().asString().contains("not supported");
    }
  }
}
