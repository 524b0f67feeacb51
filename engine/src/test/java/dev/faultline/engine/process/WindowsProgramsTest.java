package dev.faultline.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class WindowsProgramsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void findsBatchFilesAndNotTheUnixScriptsBesideThem() throws IOException {
    File project = folder.newFolder("project");
    File tools = folder.newFolder("my tools");
    folder.newFile("project/gradlew");
    File wrapper = folder.newFile("project/gradlew.bat");
    folder.newFile("my tools/mvn");
    File maven = folder.newFile("my tools/mvn.cmd");
    Map<String, String> environment = Map.of("Path", "nowhere;\"" + tools + "\"");

    assertThat(WindowsPrograms.find("mvn", project, environment)).isEqualTo(maven.getPath());
    assertThat(WindowsPrograms.find("mvn.cmd", project, environment)).isEqualTo(maven.getPath());
    assertThat(WindowsPrograms.find("gradlew", project, environment)).isEqualTo(wrapper.getPath());
    assertThat(WindowsPrograms.find("./gradlew", project, environment))
        .isEqualTo(wrapper.getPath());
    assertThat(WindowsPrograms.find("./mvn", project, environment)).isEqualTo("./mvn");
  }
}
