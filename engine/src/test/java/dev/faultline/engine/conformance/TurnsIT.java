package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A thread that takes the turn empties the buffer of one that may be in the middle of a probe. */
public class TurnsIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static final int LINES = 500;

  private static final String MAIN =
      """
      public class Busy {
        static int cell;
        static volatile long spins;
        static void spin() { while (spins >= 0) { spins += spins < 1 ? 1 : 0; } }
        static void run() {
      %s  }
      }
      """;

  /** The leftover thread runs past its budget, so the next test's events are counted too. */
  private static final String TEST =
      """
      @org.junit.FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class BusyTest {
        @org.junit.Test public void leavesAThread() {
          Thread thread = new Thread(() -> { while (true) { Busy.spin(); } });
          thread.setDaemon(true);
          thread.start();
          while (Busy.spins == 0) { Thread.yield(); }
        }
        @org.junit.Test public void together() throws Exception {
          Runnable work = () -> { for (int i = 0; i < 400; i++) { Busy.run(); } };
          Thread other = new Thread(work);
          other.start();
          work.run();
          other.join();
        }
      }
      """;

  @Test
  public void threadsThatRunAtOnceInventNoEvent() throws Exception {
    Map<String, String> sources =
        Map.of("Busy", MAIN.formatted("cell++;\n".repeat(LINES)), "BusyTest", TEST);

    Rows rows = Program.of("turns", folder.getRoot().toPath(), sources).run(options -> options);

    assertThat(IntStream.of(rows.of("BusyTest#together").counts().toArray()))
        .hasSize(LINES + 1)
        .containsOnly(800);
  }
}
