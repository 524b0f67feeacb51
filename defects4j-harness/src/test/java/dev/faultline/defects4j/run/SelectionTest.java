package dev.faultline.defects4j.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SelectionTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Installation installation;

  @Before
  public void install() throws IOException {
    installation = StandIn.install(folder.newFolder().toPath());
  }

  @Test
  public void rangesPassOverDeprecatedIds() throws IOException {
    assertThat(ids("Toy")).containsExactly(1, 3, 4);
    assertThat(ids("all")).containsExactly(1, 3, 4);
    assertThat(ids("Toy:1-3")).containsExactly(1, 3);
    assertThat(ids("toy:4,1", "Toy-4")).containsExactly(1, 4);
  }

  @Test
  public void wrongBugsAreNamed() {
    Map.of(
            "Toy:2", "no active bug has the id 2",
            "Toy:4-1", "no active bug has the id 4-1",
            "Toy:", "cannot read 'Toy:'",
            "Toy:99999999999", "cannot read",
            "Time", "no project 'Time'; it has Toy")
        .forEach(
            (argument, message) ->
                assertThatThrownBy(() -> ids(argument))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }

  @Test
  public void shardsHoldEveryBugOnce() throws IOException {
    List<Bug> bugs = Selection.of(List.of("Toy"), installation);
    assertThat(Shard.parse("1/2").of(bugs)).extracting(Bug::id).containsExactly(1, 4);
    assertThat(Shard.parse("2/2").of(bugs)).extracting(Bug::id).containsExactly(3);
    for (String wrong : List.of("0/2", "3/2", "1/0", "1", "a/b")) {
      assertThatThrownBy(() -> Shard.parse(wrong)).isInstanceOf(InputException.class);
    }
  }

  @Test
  public void theInstallationIsFoundByVariableOrByALinkOnThePath() throws IOException {
    Path bin = folder.newFolder().toPath();
    Files.createSymbolicLink(bin.resolve("defects4j"), installation.command());
    assertThat(Installation.find(null, Map.of("PATH", bin.toString()))).isEqualTo(installation);
    assertThat(Installation.find(null, Map.of("D4J_HOME", installation.home().toString())))
        .isEqualTo(installation);
    assertThatThrownBy(() -> Installation.find(null, Map.of()))
        .hasMessageContaining("set D4J_HOME");
    assertThatThrownBy(() -> Installation.find(bin, Map.of()))
        .hasMessageContaining("is no Defects4J installation");
  }

  @Test
  public void java11IsKnownByItsReleaseFile() throws IOException {
    Path home = folder.newFolder().toPath();
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"11.0.2\"\n");
    assertThat(Java11.find(null, Map.of("JAVA_HOME", home.toString()))).isEqualTo(home);
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"17.0.11\"\n");
    assertThat(Java11.find(null, Map.of("JAVA_HOME", home.toString()))).isNotEqualTo(home);
  }

  private List<Integer> ids(String... arguments) throws IOException {
    return Selection.of(List.of(arguments), installation).stream().map(Bug::id).toList();
  }
}
