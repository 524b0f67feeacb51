package dev.faultline.engine.build;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The checks besides tests that can fail a build, such as style and coverage. A traced run leaves
 * them out, since they would stand between a red build and its tests.
 */
public final class Gates {
  private Gates() {}

  /** The build's plugin creates this file if it leaves a gate out. */
  static Path sign(Workspace workspace) {
    return workspace.lockFile().resolveSibling("gates-left-out");
  }

  public static boolean wereLeftOut(Workspace workspace) {
    return Files.exists(sign(workspace));
  }

  /**
   * Runs the project's build for its gates, and says why they fail.
   *
   * @param mayTest whether the tests may run again, which a coverage gate needs
   */
  public static List<String> run(
      Path project, Modules modules, TestJvm jvm, boolean mayTest, Workspace workspace)
      throws IOException {
    BuildRun build =
        new BuildRun(
            project,
            BuildTool.commandFor(project, BuildTool::gateArguments),
            /* chosen= */ true,
            modules,
            Map.of("runGates", mayTest ? "with tests" : "without tests"));
    CoverageData earlier = CoverageData.save(project, workspace);
    try {
      return build.run(jvm, TestFilter.ALL, workspace, layout -> {}).problems(false);
    } finally {
      earlier.restore();
    }
  }
}
