package dev.faultline.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Test;

public class WorkspaceTest {
  @Test
  public void aNewOneRemovesOnlyWhatAKilledRunLeft() throws IOException {
    Path killed = Files.createTempDirectory("faultline-run-999999999-");
    Files.createFile(killed.resolve("lock"));

    try (Workspace first = new Workspace();
        Workspace second = new Workspace()) {
      assertThat(killed).doesNotExist();
      assertThat(first.lockFile()).exists();
      assertThat(second.lockFile()).exists();
    }
  }
}
