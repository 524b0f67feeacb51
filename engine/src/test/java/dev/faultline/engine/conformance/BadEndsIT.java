package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Errors that strike between two probes, or inside one. */
public class BadEndsIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final String MAIN =
      """
      public class Ends {
        static int pick(int n) {
          int limit = n * 2;
          if (limit > 3)
            return Broken.VALUE;
          return 0;
        }
        static void halt() {
          for (int i = 0; i < 5000; i++)
            Thread.onSpinWait();
          Late.halt();
        }
        static long[][] held = new long[1 << 16][];
        static void fill() {
          int count = 0;
          for (int size = 1 << 16; size > 0; size /= 2) {
            try { while (true) { held[count] = new long[size]; count++; } } catch (Error e) {}
          }
          release();
        }
        static void release() { held = null; }
        static int burn(int rounds) { return rounds == 0 ? 0 : burn(rounds - 1) + burn(rounds - 1); }
      }
      class Broken { static final int VALUE = Integer.parseInt("broken"); }
      class Late {
        static final Runtime RUNTIME = Runtime.getRuntime();
        static void halt() { RUNTIME.halt(1); }
      }
      """;

  private static final String TEST =
      """
      import org.junit.*;

      @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
      public class EndsTest {
        @Test public void fills() { Ends.burn(18); Ends.fill(); Assert.assertNull(Ends.held); }
        @Test public void halts() { Ends.halt(); }
        @Test public void picks() { Ends.pick(2); }
      }
      """;

  private static Rows rows;

  @BeforeClass
  public static void run() throws Exception {
    List<String> flags = List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
    rows =
        Program.of("ends", FOLDER.getRoot().toPath(), Map.of("Ends", MAIN, "EndsTest", TEST))
            .run(options -> options.exclude(List.of("Broken")).jvmArgs(flags));
  }

  @Test
  public void aMethodCanStartWhileTheHeapIsFull() {
    assertThat(rows.of("EndsTest#fills").outcome()).isEqualTo(Outcome.PASSED);
  }

  @Test
  public void aJvmThatHaltsKeepsItsLinesAndCountsNoneTwice() {
    assertThat(rows.of("EndsTest#halts").counts().toArray()).contains(5000).doesNotContain(10_000);
  }

  @Test
  public void aBranchIsKeptThoughWhatFollowsItFailsToLink() {
    Row row = rows.of("EndsTest#picks");
    assertThat(rows.place(row, new Location("Ends.java", 3))).isEqualTo(Place.SLICE);
    assertThat(rows.place(row, new Location("Ends.java", 4))).isEqualTo(Place.SLICE);
  }
}
