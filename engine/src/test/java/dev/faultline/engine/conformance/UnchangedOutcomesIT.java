package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Tests that watch the heap, the allocations or the stack of their own JVM. */
public class UnchangedOutcomesIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final String MAIN =
      """
      public class Watched {
        static final int BASE = 3;
        static final int LIMIT = BASE * 3;
        int ticks;
        void tick() { ticks++; }
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        static boolean allows(int n) {
          return n <= LIMIT;
        }
        static class Worker extends Thread {
          final Object session;
          Worker(Object session) { this.session = session; }
          @Override public void run() { new Watched().tick(); }
        }
        static void serve(Object session) throws InterruptedException {
          Worker worker = new Worker(session);
          worker.start();
          worker.join();
        }
      }
      """;

  private static final String TEST =
      """
      import static org.junit.Assert.*;

      import java.lang.management.ManagementFactory;
      import java.lang.ref.WeakReference;
      import org.junit.Test;

      public class WatchedTest {
        @Test public void endedThread() throws Exception {
          Object session = new Object();
          WeakReference<Object> weak = new WeakReference<>(session);
          Watched.serve(session);
          session = null;
          for (int i = 0; i < 100 && weak.get() != null; i++) { System.gc(); Thread.sleep(20); }
          assertNull(weak.get());
        }
        @Test public void allocation() {
          var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
          Watched watched = new Watched();
          watched.tick();
          threads.getCurrentThreadAllocatedBytes();
          long before = threads.getCurrentThreadAllocatedBytes();
          for (int i = 0; i < 100_000; i++) watched.tick();
          assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 1000);
        }
        @Test public void smallStack() throws Exception {
          int[] depth = new int[1];
          Thread thread = new Thread(null, () -> depth[0] = Watched.depth(3500), "small", 512 << 10);
          thread.start();
          thread.join();
          assertEquals(3500, depth[0]);
        }
        @Test public void failsByAConstant() { assertTrue(Watched.allows(10)); }
      }
      """;

  private static Rows rows;

  @BeforeClass
  public static void run() throws Exception {
    rows =
        Program.of(
                "watched", FOLDER.getRoot().toPath(), Map.of("Watched", MAIN, "WatchedTest", TEST))
            .run(options -> options);
  }

  @Test
  public void theyPassAsTheyDoWithoutTheAgent() {
    for (String test : List.of("endedThread", "allocation", "smallStack")) {
      Row row = rows.of("WatchedTest#" + test);
      assertThat(row.outcome()).as("%s: %s", test, row.failure()).isEqualTo(Outcome.PASSED);
    }
  }

  @Test
  public void anInlinedConstantAndItsOperandAreSuspects() {
    assertThat(rows.of("WatchedTest#failsByAConstant").nearMisses())
        .extracting(miss -> miss.location().line() + " " + miss.detail())
        .containsExactly("3 LIMIT", "2 BASE");
  }
}
