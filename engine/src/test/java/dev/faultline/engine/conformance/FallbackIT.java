package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Where tracing has to give up, the row says so and errs on the large side. */
public class FallbackIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  /** Each takes 9 bytes, and several times that with its probes. */
  private static final int STATEMENTS = 5000;

  private static final String MAIN =
      """
      public class Big {
        static int next(int x) { return x + 1; }
        static int seed() { return 2; }
        static long sum(int n) {
          long sum = 7;
          for (int i = 0; i < n; i++) { sum += next(i); }
          return sum;
        }
        static void spin(int goal) {
          int at = 0;
          while (at != goal) { at += 2; }
        }
        static void oversize(int[] cells) {
      %s  }
      }
      """;

  private static final String TEST =
      """
      import static org.junit.Assert.assertEquals;

      import org.junit.Test;

      public class BigTest {
        @Test public void small() { Big.seed(); assertEquals(2, Big.next(1)); }
        @Test public void overBudget() { assertEquals(500000500007L, Big.sum(1000000)); }
        @Test public void failsOverBudget() { assertEquals(0, Big.sum(1000000)); }
        @Test public void endless() { Big.spin(Big.next(0)); }
        @Test public void oversize() {
          int[] cells = {Big.seed()};
          Big.oversize(cells);
          assertEquals(%d, cells[0]);
        }
      }
      """;

  private static Rows rows;

  @BeforeClass
  public static void run() throws Exception {
    String body = "cells[0] = next(cells[0]);\n".repeat(STATEMENTS);
    rows =
        Program.of(
                "fallback",
                FOLDER.getRoot().toPath(),
                Map.of("Big", MAIN.formatted(body), "BigTest", TEST.formatted(STATEMENTS + 2)))
            .run(options -> options.budget(200_000).timeout(Duration.ofSeconds(4)));
  }

  @Test
  public void aMethodThatOutgrowsTheClassFileLimitKeepsItsLines() {
    Row row = rows.of("BigTest#oversize");
    assertThat(row.outcome()).isEqualTo(Outcome.PASSED);
    assertThat(row.status()).isEqualTo(Status.APPROXIMATE);
    assertThat(row.reason()).contains("large");
    assertThat(places(row, 2, 3, 14, 13 + STATEMENTS)).containsOnly(Place.SLICE);
  }

  @Test
  public void theOtherMethodsOfItsClassStayExact() {
    Row row = rows.of("BigTest#small");
    assertThat(row.status()).isEqualTo(Status.COMPLETE);
    assertThat(places(row, 2, 3, 14)).containsExactly(Place.SLICE, Place.HIT, Place.NONE);
  }

  @Test
  public void aTestPastItsBudgetKeepsItsFirstAndLastLines() {
    Row row = rows.of("BigTest#overBudget");
    assertThat(row.outcome()).isEqualTo(Outcome.PASSED);
    assertThat(row.status()).isEqualTo(Status.APPROXIMATE);
    assertThat(row.reason()).contains("budget");
    assertThat(places(row, 2, 5, 6, 7)).containsOnly(Place.SLICE);
  }

  @Test
  public void soDoesAFailingOne() {
    Row row = rows.of("BigTest#failsOverBudget");
    assertThat(row.outcome()).isEqualTo(Outcome.FAILED);
    assertThat(places(row, 2, 5, 6, 7)).containsOnly(Place.SLICE);
  }

  @Test
  public void anEndlessLoopKeepsWhatItsConditionRead() {
    Row row = rows.of("BigTest#endless");
    assertThat(row.outcome()).isEqualTo(Outcome.FAILED);
    assertThat(places(row, 2, 10, 11)).containsOnly(Place.SLICE);
  }

  private static List<Place> places(Row row, int... lines) {
    return IntStream.of(lines)
        .mapToObj(line -> rows.place(row, new Location("Big.java", line)))
        .toList();
  }
}
