package dev.faultline.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.agent.instrument.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class AgentOptionsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aCommaInAPathStartsNoOption() throws IOException {
    AgentOptions options = AgentOptions.parse("out=a,b c,mode=hit,exclude=x.*:y.Z");
    assertThat(options.out).hasName("a,b c");
    assertThat(options.mode).isEqualTo(Mode.HIT);
    assertThat(options.exclude).containsExactly("x.*", "y.Z");
  }

  @Test
  public void keepingTheLastEventsRaisesTheBudget() throws IOException {
    assertThat(AgentOptions.parse("keep=last").budget).isGreaterThan(AgentOptions.parse("").budget);
    assertThat(AgentOptions.parse("keep=last,budget=5").budget).isEqualTo(5);
  }

  @Test
  public void aFileSavedOnWindowsReadsLikeAnyOther() throws IOException {
    Path file = folder.newFile().toPath();
    Files.writeString(file, (char) 0xfeff + "mode = hit \r\n\r\nbudget=7\r\n");
    AgentOptions options = AgentOptions.parse("options=" + file);
    assertThat(options.mode).isEqualTo(Mode.HIT);
    assertThat(options.budget).isEqualTo(7);
  }

  @Test
  public void aWrongOptionIsNamed() {
    assertThatThrownBy(() -> AgentOptions.parse("output=x")).hasMessageContaining("'output'");
    assertThatThrownBy(() -> AgentOptions.parse("mode=fast")).hasMessageContaining("slice or hit");
    assertThatThrownBy(() -> AgentOptions.parse("budget=-1")).hasMessageContaining("'-1'");
    assertThatThrownBy(() -> AgentOptions.parse("dir")).hasMessageContaining("key=value");
  }
}
