package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Location;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What a frame does after a long wait belongs to the test that woke it. */
public class WaitingFramesIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final String MAIN =
      """
      import java.util.concurrent.Semaphore;
      public class Waiter {
        final Semaphore go = new Semaphore(0);
        final Semaphore done = new Semaphore(0);
        int result;
        void once() {
          go.acquireUninterruptibly();
          result = 1;
        }
        void initializing() {
          go.acquireUninterruptibly();
          result = Table.CELLS[0];
        }
        void serve() {
          while (true) {
            go.acquireUninterruptibly();
            result += 3;
            done.release();
          }
        }
        void pooled() {
          int local = 4;
          done.release();
          go.acquireUninterruptibly();
          result = local;
        }
        static void around(Runnable tests) {
          tests.run();
          throw new IllegalStateException();
        }
        static int burn() {
          int sum = 0;
          for (int i = 0; i < 100000; i++) { sum += i; }
          return sum;
        }
        static class Table { static final int[] CELLS = {2}; }
      }
      """;

  private static final String TEST =
      """
      import static org.junit.Assert.assertEquals;

      import java.util.concurrent.*;
      import org.junit.*;
      import org.junit.runners.model.Statement;

      @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class WaiterTest {
        static final Waiter ONCE = new Waiter(), LAZY = new Waiter(), SERVER = new Waiter();
        static Thread once, lazy, server;

        @ClassRule public static final org.junit.rules.TestRule RULE = (tests, description) ->
            new Statement() {
              @Override public void evaluate() {
                Waiter.around(() -> { try { tests.evaluate(); } catch (Throwable e) {} });
              }
            };

        static Thread start(Runnable task) {
          Thread thread = new Thread(task);
          thread.setDaemon(true);
          thread.start();
          return idle(thread);
        }
        static Thread idle(Thread thread) {
          while (thread.getState() != Thread.State.WAITING) { Thread.yield(); }
          return thread;
        }
        @BeforeClass public static void startAll() {
          once = start(ONCE::once);
          lazy = start(LAZY::initializing);
          server = start(SERVER::serve);
        }
        @Test public void aOverBudget() {
          Waiter.burn();
          for (int i = 0; i < 2; i++) { SERVER.go.release(); SERVER.done.acquireUninterruptibly(); }
          idle(server);
        }
        @Test public void bServed() {
          SERVER.go.release();
          SERVER.done.acquireUninterruptibly();
          assertEquals(9, SERVER.result);
        }
        @Test public void ends() throws Exception { ONCE.go.release(); once.join(); }
        @Test public void initializes() throws Exception { LAZY.go.release(); lazy.join(); }
        @Test public void pooled() throws Exception {
          Waiter waiter = new Waiter();
          Runnable task = waiter::pooled;
          Runnable first = new Waiter()::toString;
          CountDownLatch ended = new CountDownLatch(1);
          ForkJoinPool.commonPool().execute(() -> { first.run(); ended.countDown(); });
          ended.await();
          Thread.sleep(100);
          Future<?> second = ForkJoinPool.commonPool().submit(task);
          waiter.done.acquire();
          waiter.go.release();
          second.get();
          assertEquals(4, waiter.result);
        }
      }
      """;

  private static Rows sliced;
  private static Rows counted;

  @BeforeClass
  public static void run() throws Exception {
    Program program =
        Program.of(
            "waiting", FOLDER.getRoot().toPath(), Map.of("Waiter", MAIN, "WaiterTest", TEST));
    sliced = program.run(options -> options.budget(20_000));
    counted = program.run(options -> options.hitOnly(true));
  }

  @Test
  public void aThreadThatEndsDuringTheTestKeepsItsLines() {
    assertRan("ends", 8);
  }

  @Test
  public void aClassInitializerTakesNoneOfThem() {
    assertRan("initializes", 12);
  }

  @Test
  public void aRuleThatFailsAfterItsTestsKeepsItsLines() {
    assertRan("classMethod", 29);
  }

  @Test
  public void aLoopThatWaitedPastTheBudgetRecordsAgain() {
    assertThat(place(sliced, "bServed", 17)).isEqualTo(Place.SLICE);
  }

  @Test
  public void aPoolsFrameStaysWholeWhenTheThreadsTakeTurns() {
    assertThat(place(sliced, "pooled", 22)).isEqualTo(Place.SLICE);
  }

  private static void assertRan(String test, int line) {
    assertThat(place(sliced, test, line)).isNotEqualTo(Place.NONE);
    assertThat(place(counted, test, line)).isEqualTo(Place.HIT);
  }

  private static Place place(Rows rows, String test, int line) {
    return rows.place(rows.of("WaiterTest#" + test), new Location("Waiter.java", line));
  }
}
