package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class HtmlReportTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void rewritingLeavesNothingOfTheEarlierReport() throws IOException {
    Path used = folder.newFolder().toPath();
    Path fresh = folder.newFolder().toPath();
    HtmlReport.write(CartRun.result(), used);
    HtmlReport.write(CartRun.with(Map.of()), used);
    HtmlReport.write(CartRun.with(Map.of()), fresh);
    assertThat(contents(used)).containsKey("index.html").isEqualTo(contents(fresh));
  }

  @Test
  public void rewritingKeepsTheUsersFiles() throws IOException {
    Path dir = folder.newFolder().toPath();
    HtmlReport.write(CartRun.result(), dir);
    Path script = Files.writeString(dir.resolve("faultline-data/mine.js"), "mine");
    HtmlReport.write(CartRun.result(), dir);
    assertThat(script).hasContent("mine");
  }

  @Test
  public void refusesToReplaceAnotherPage() throws IOException {
    Path dir = folder.newFolder().toPath();
    Files.writeString(dir.resolve("index.html"), "<h1>My site</h1>");
    assertThatThrownBy(() -> HtmlReport.write(CartRun.result(), dir))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("index.html is not a Faultline report", "--to");
    assertThat(contents(dir)).isEqualTo(Map.of("index.html", "<h1>My site</h1>"));
  }

  @Test
  public void saysSoWhenTheDirectoryIsAFile() throws IOException {
    Path file = folder.newFile().toPath();
    assertThatThrownBy(() -> HtmlReport.write(CartRun.result(), file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is a file, not a directory");
  }

  @Test
  public void thePageRefersToNothingOutsideItsFolder() throws IOException {
    Path index = HtmlReport.write(CartRun.result(), folder.newFolder().toPath());
    assertThat(Files.readString(index))
        .doesNotContainPattern("(src|href)=\"(?!data:|#)")
        .doesNotContain("url(", "@import");
  }

  private static Map<String, String> contents(Path dir) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(dir)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(dir.relativize(file).toString(), Files.readString(file));
      }
    }
    return contents;
  }
}
