package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class BuildReportsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private void write(String text, List<String> names) throws IOException {
    for (String name : names) {
      Files.createDirectories(path(name).getParent());
      Files.writeString(path(name), text);
    }
  }

  @Test
  public void reportsComeBackAndEditsStay() throws IOException {
    List<String> reports =
        List.of(
            "target/cucumber.json",
            "build/test-results/test/TEST-A.xml",
            "allure-results/1.json",
            "cucumber.html");
    List<String> others =
        List.of(
            "pom.xml",
            "docs/a.html",
            "src/test/resources/reports/a.json",
            "report/pom.xml",
            "target/classes/a.xml",
            "target/out/a.json");
    write("first", reports);
    write("first", others);
    BuildReports saved = new BuildReports(List.of(path("")), path("target/out"));

    write("second run", reports);
    write("second run", others);
    write("new", List.of("allure-results/2.json", "report.txt"));
    Files.delete(path(reports.get(1)));
    saved.restore();

    assertThat(reports).allSatisfy(name -> assertThat(path(name)).hasContent("first"));
    assertThat(others).allSatisfy(name -> assertThat(path(name)).hasContent("second run"));
    assertThat(path("allure-results/2.json")).doesNotExist();
    assertThat(path("report.txt")).exists();
  }
}
