package dev.faultline.engine.analysis;

import java.nio.file.Path;
import java.util.List;

/**
 * The project under analysis. Paths are directories or jars, and need not exist before a test runs.
 *
 * @param classes production code; if empty, the directories that the traces name are used
 * @param sources production and test sources
 * @param oneClassPath whether a class hides those of its name in later paths; modules' do not
 */
public record Subject(
    List<Path> classes,
    List<Path> testClasses,
    List<Path> sources,
    Path projectDir,
    boolean oneClassPath) {
  public Subject(List<Path> classes, List<Path> testClasses, List<Path> sources, Path projectDir) {
    this(classes, testClasses, sources, projectDir, false);
  }

  Subject asOneClassPath() {
    return new Subject(classes, testClasses, sources, projectDir, true);
  }
}
