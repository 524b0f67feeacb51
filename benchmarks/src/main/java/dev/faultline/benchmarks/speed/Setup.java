package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.subjects.Workspace;
import java.nio.file.Path;
import java.util.List;

/**
 * What all the trials of one benchmark share.
 *
 * @param launcher the {@code faultline} command
 * @param javaHome the JVM that runs the tests, under every tool
 * @param faultlineArgs further options of {@code faultline run}
 */
public record Setup(
    Workspace workspace, Path launcher, Path javaHome, List<String> faultlineArgs) {}
