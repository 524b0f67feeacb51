package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Past the budget a tight loop changes over to its second body, and nothing may show it. */
public class TightLoopIT {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final String MAIN =
      """
      public class Loops {
        static int lengths(int[][] rows) {
          int sum = 0;
          for (int i = 0; i < rows.length; i++) {
            int[] row = rows[i];
            sum += row.length;
          }
          return sum;
        }
        static long mixed(int rounds) {
          long sum = 0;
          int i = 0;
          do {
            switch (i % 3) {
              case 0: continue;
              case 1: sum += Math.abs(-i); break;
              default: sum--;
            }
            if (sum < 0) break;
          } while (++i < rounds);
          return sum;
        }
      }
      """;

  private static final String TEST =
      """
      import static org.junit.Assert.*;

      import org.junit.Test;

      public class LoopsTest {
        @Test public void mixed() { assertEquals(149985000L, Loops.mixed(30000)); }
        @Test public void lengths() {
          int[][] rows = new int[30000][];
          java.util.Arrays.fill(rows, 0, 29999, new int[1]);
          Exception thrown = assertThrows(NullPointerException.class, () -> Loops.lengths(rows));
          assertEquals("Cannot read the array length because \\"row\\" is null", thrown.getMessage());
          assertEquals(6, thrown.getStackTrace()[0].getLineNumber());
        }
      }
      """;

  private static final List<String> TESTS = List.of("LoopsTest#mixed", "LoopsTest#lengths");

  private static Rows cut;
  private static Rows whole;

  @BeforeClass
  public static void run() throws Exception {
    Program program =
        Program.of("loops", FOLDER.getRoot().toPath(), Map.of("Loops", MAIN, "LoopsTest", TEST));
    cut = program.run(options -> options.budget(1000));
    whole = program.run(options -> options);
  }

  @Test
  public void valuesMessagesAndLineNumbersStayTheSame() {
    for (String test : TESTS) {
      assertThat(cut.of(test).failure()).isEmpty();
      assertThat(cut.of(test).outcome()).isEqualTo(Outcome.PASSED);
      assertThat(cut.of(test).status()).isEqualTo(Status.APPROXIMATE);
    }
  }

  @Test
  public void soDoTheLinesAndTheirCounts() {
    for (String test : TESTS) {
      Row row = whole.of(test);
      assertThat(row.status()).isEqualTo(Status.COMPLETE);
      assertThat(cut.of(test).hit()).isEqualTo(row.hit());
      assertThat(cut.of(test).counts()).isEqualTo(row.counts());
    }
  }
}
