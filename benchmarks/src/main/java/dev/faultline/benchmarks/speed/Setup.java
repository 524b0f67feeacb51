package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.subjects.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What all the trials of one benchmark share.
 *
 * @param launcher the {@code faultline} command
 * @param javaHome the JVM that runs the tests, under every tool
 * @param faultlineArgs further options of {@code faultline run}
 * @param earlier the command of another version to compare with, if any
 */
public record Setup(
    Workspace workspace,
    Path launcher,
    Path javaHome,
    List<String> faultlineArgs,
    @Nullable Path earlier) {
  public Setup withEarlier(Path command) {
    return new Setup(workspace, launcher, javaHome, faultlineArgs, command);
  }
}
