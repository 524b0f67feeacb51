package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.Test;

public class SessionTest {
  private static final Fork FORK =
      Fork.of(List.of(), List.of(), new TestJvm(null, List.of(), null, null), Layout.UNKNOWN);

  @Test(timeout = 60_000)
  public void whenTheTimeIsUpAVerdictSaysSoAndTheRunGoesOn()
      throws IOException, InterruptedException {
    try (Workspace run = new Workspace()) {
      try (Session session = new Session(run, Duration.ZERO)) {
        while (!session.workspace().children().isCancelled()) {
          Thread.sleep(10);
        }

        assertThatExceptionOfType(Inconclusive.class)
            .isThrownBy(() -> session.launch(FORK, launcher -> "started"))
            .withMessageContaining("used up");
      }
      assertThat(run.children().isCancelled()).isFalse();
    }
  }

  @Test
  public void anInterruptedSessionInterruptsTheRun() throws IOException {
    try (Workspace run = new Workspace()) {
      try (Session session = new Session(run, Duration.ofDays(1))) {
        session.workspace().children().cancel();
      }
      assertThat(run.children().isCancelled()).isTrue();
    }
  }
}
