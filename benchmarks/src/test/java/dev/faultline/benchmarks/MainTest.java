package dev.faultline.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class MainTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void namesTheSubjectsWhenOneIsUnknown() {
    assertThat(refusal("speed", "joda")).contains("no subject 'joda'", "commons-cli", "--classes");
  }

  @Test
  public void refusesHalfAClassPath() {
    assertThat(refusal("oracle", "--classes=a")).contains("--test-classes");
  }

  @Test
  public void refusesNoRounds() {
    assertThat(refusal("speed", "--rounds=0")).contains("--rounds must be at least 1");
    assertThat(refusal("speed", "--earlier=nowhere")).contains("--earlier has to name");
  }

  @Test
  public void namesAPathThatHoldsNoClasses() throws IOException {
    Path empty = folder.newFolder().toPath();
    Path text = folder.newFile("notes.txt").toPath();
    String[] rest = {"--test-classes=" + empty, "--classpath=" + empty};
    assertThat(refusal("speed", "--classes=nowhere", rest[0], rest[1]))
        .contains("nowhere does not exist");
    assertThat(refusal("speed", "--classes=" + text, rest[0], rest[1]))
        .contains("neither a directory nor a jar");
    assertThat(refusal("speed", "--classes=" + empty, rest[0], rest[1]))
        .contains("no test class matches");
  }

  @Test
  public void leavesSomeoneElsesDirectoryAlone() throws IOException {
    Path kept = Files.writeString(folder.newFolder("work", "subjects").toPath().resolve("a"), "a");
    assertThat(refusal("speed")).contains("holds other files");
    assertThat(kept).hasContent("a");
  }

  private String refusal(String... args) {
    Stream<String> work = Stream.of("--work=" + folder.getRoot().toPath().resolve("work"));
    StringWriter err = new StringWriter();
    int status =
        Main.execute(
            new PrintWriter(Writer.nullWriter()),
            new PrintWriter(err),
            Stream.concat(Stream.of(args), work).toArray(String[]::new));
    assertThat(status).as("%s", err).isEqualTo(2);
    return err.toString();
  }
}
