package dev.faultline.extension;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.MavenProject;

/** Recognises a module such as {@code app-test-util}, whose main code is the others' test code. */
public final class TestSupport {
  private static final Pattern NAME = Pattern.compile("(^|[^a-zA-Z])test|Test");

  private TestSupport() {}

  /** All three signs are needed, since a line taken for test code can never be ranked. */
  public static boolean is(MavenProject module, List<MavenProject> all) {
    return NAME.matcher(module.getArtifactId()).find()
        && !new File(module.getBasedir(), "src/test").exists()
        && !new File(module.getBuild().getTestSourceDirectory()).exists()
        && servesOnlyTests(module, all);
  }

  private static boolean servesOnlyTests(MavenProject module, List<MavenProject> all) {
    boolean used = false;
    for (MavenProject other : all) {
      for (Dependency dependency : other.getDependencies()) {
        if (dependency.getGroupId().equals(module.getGroupId())
            && dependency.getArtifactId().equals(module.getArtifactId())) {
          if (!"test".equals(dependency.getScope())) {
            return false;
          }
          used = true;
        }
      }
    }
    return used;
  }
}
