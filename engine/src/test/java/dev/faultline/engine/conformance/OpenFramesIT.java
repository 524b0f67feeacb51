package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A frame that stays open from test to test never starts again, and counts for the right one. */
public class OpenFramesIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final int ROUNDS = 150;

  private static final String MAIN =
      """
      import java.util.concurrent.BlockingQueue;
      import java.util.function.IntConsumer;
      public class Open {
        int factor = 1;
        void setFactor(int value) { factor = value; }
        void serve(BlockingQueue<Integer> in, BlockingQueue<Integer> out) throws Exception {
          while (factor > 0) {
            int request = in.take();
            out.put(request * factor);
          }
        }
        static volatile long spins;
        static void spin() {
          while (spins >= 0) { spins |= 1; }
        }
        static int rounds(int count, IntConsumer start, IntConsumer finish) {
          int done = 0;
          for (int i = 0; i < count; i++) {
            start.accept(i);
            done++;
            finish.accept(i);
          }
          return done;
        }
      }
      class Wide {
        static int cell;
        static void run() {
      %s  }
      }
      """;

  private static final String SERVER_TEST =
      """
      import java.util.concurrent.*;
      import org.junit.*;

      @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class ServerTest {
        static final Open SERVER = new Open();
        static final BlockingQueue<Integer> IN = new LinkedBlockingQueue<>();
        static final BlockingQueue<Integer> OUT = new LinkedBlockingQueue<>();

        static Thread start(Runnable task) {
          Thread thread = new Thread(task);
          thread.setDaemon(true);
          thread.start();
          return thread;
        }

        static Thread server;

        @BeforeClass public static void serve() throws Exception {
          server = start(() -> { try { SERVER.serve(IN, OUT); } catch (Exception e) {} });
          while (server.getState() != Thread.State.WAITING) { Thread.yield(); }
        }
        @Test public void a() { start(Open::spin); while (Open.spins == 0) { Thread.yield(); } }
        @Test public void b() throws Exception {
          SERVER.setFactor(3);
          IN.put(2);
          Assert.assertEquals(6, (int) OUT.take());
          // Or the rest of the server's round would fall into whichever test runs next.
          while (server.getState() != Thread.State.WAITING) { Thread.yield(); }
        }
        @Test public void c() throws Exception {
          for (int i = 0; i < 300; i++) { start(Wide::run).join(); }
        }
        @AfterClass public static void stop() { Open.spins = -1; }
      }
      """;

  private static final String ROUNDS_TEST =
      """
      import org.junit.runner.*;
      import org.junit.runner.notification.RunNotifier;

      @RunWith(RoundsTest.Rounds.class)
      public class RoundsTest {
        public static class Rounds extends Runner {
          final Description all = Description.createSuiteDescription(RoundsTest.class);

          public Rounds(Class<?> type) {
            for (int i = 0; i < %d; i++) {
              all.addChild(Description.createTestDescription(type, "round" + i));
            }
          }
          @Override public Description getDescription() { return all; }
          @Override public void run(RunNotifier notifier) {
            Open.rounds(
                all.testCount(),
                i -> { notifier.fireTestStarted(all.getChildren().get(i)); Wide.run(); },
                i -> notifier.fireTestFinished(all.getChildren().get(i)));
          }
        }
      }
      """;

  private static Rows sliced;
  private static Rows counted;

  @BeforeClass
  public static void run() throws Exception {
    // So many sites that the agent has to thin out the counters which it scans.
    Program program =
        Program.of(
            "open",
            FOLDER.getRoot().toPath(),
            Map.of(
                "Open",
                MAIN.formatted("cell++;\n".repeat(2000)),
                "ServerTest",
                SERVER_TEST,
                "RoundsTest",
                ROUNDS_TEST.formatted(ROUNDS)));
    sliced = program.run(options -> options);
    counted = program.run(options -> options.hitOnly(true));
  }

  @Test
  public void aFixturesThreadCountsForTheTestThatItServes() {
    for (Rows rows : List.of(sliced, counted)) {
      assertThat(place(rows, "ServerTest#a", 9)).isEqualTo(Place.NONE);
      assertThat(place(rows, "ServerTest#b", 9)).isIn(Place.HIT, Place.SLICE);
    }
  }

  @Test
  public void itStillKnowsWhoseFieldsItReads() {
    assertThat(place(sliced, "ServerTest#b", 5)).isEqualTo(Place.SLICE);
  }

  @Test
  public void aLoopThatOutlivesItsTestCountsForNoOther() {
    for (Rows rows : List.of(sliced, counted)) {
      assertThat(place(rows, "ServerTest#a", 14)).isNotEqualTo(Place.NONE);
      assertThat(place(rows, "ServerTest#b", 14)).isEqualTo(Place.NONE);
    }
  }

  @Test
  public void threadsThatHaveEndedKeepTheirCounts() {
    for (Rows rows : List.of(sliced, counted)) {
      assertThat(IntStream.of(rows.of("ServerTest#c").counts().toArray()))
          .filteredOn(count -> count == 300)
          .hasSize(2001);
    }
  }

  @Test
  public void productionCodeThatRunsTestsCountsForEach() {
    for (int round = 0; round < ROUNDS; round++) {
      String id = "RoundsTest#round" + round;
      Row row = counted.of(id);
      assertThat(place(counted, id, 20)).isEqualTo(Place.HIT);
      assertThat(row.counts().toArray()).containsOnly(1);
      assertThat(row.hit()).isEqualTo(sliced.of(id).hit());
    }
  }

  private static Place place(Rows rows, String test, int line) {
    return rows.place(rows.of(test), new Location("Open.java", line));
  }
}
