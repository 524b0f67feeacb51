package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SourcesTest {
  private static final String FARE = "ferry/Fare.java";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path write(String name, String text) throws IOException {
    Path file = path(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private SourceFile read(String project, String root) throws IOException {
    Subject subject = new Subject(List.of(), List.of(), List.of(path(root)), path(project));
    return Sources.read(subject, Set.of(FARE)).get(FARE);
  }

  @Test
  public void aProjectInASubfolderOfItsWorkTree() throws IOException {
    write(".git", "gitdir: elsewhere");
    write("server/src/ferry/Fare.java", "package ferry;");

    assertThat(read("server", "server/src"))
        .isEqualTo(
            new SourceFile("src/ferry/Fare.java", "package ferry;", "server/src/ferry/Fare.java"));
  }

  @Test
  public void sourcesInAnotherWorkTreeAreNamedFromThere() throws IOException {
    write("here/.git/HEAD", "");
    write("there/.git/HEAD", "");
    write("there/src/ferry/Fare.java", "package ferry;");

    assertThat(read("here", "there/src").workTreePath()).isEqualTo("src/ferry/Fare.java");
  }

  @Test
  public void theDeclaredPackageCountsAndNotTheFolder() throws IOException {
    write("src/bus/Fare.java", "package bus;");
    write("src/pricing/Fare.java", "/* A package of fares. */\r\npackage ferry;");

    assertThat(read("", "src").workTreePath()).isEqualTo("src/pricing/Fare.java");
  }

  @Test
  public void aSourceInAJarHasNoPlaceOnDisk() throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path("sources.jar")))) {
      jar.putNextEntry(new JarEntry(FARE));
    }

    assertThat(read("", "sources.jar")).isEqualTo(new SourceFile(FARE, "", ""));
  }
}
