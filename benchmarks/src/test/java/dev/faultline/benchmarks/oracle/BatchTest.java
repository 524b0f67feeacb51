package dev.faultline.benchmarks.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.spectra.Location;
import java.util.List;
import org.junit.Test;

public class BatchTest {
  @Test
  public void noTestOfAFaultReachesAnother() {
    Batch batch = new Batch();
    batch.offer(in(0), List.of("a", "b"));
    batch.offer(in(1), List.of("b", "c"));
    batch.offer(in(2), List.of("c", "d"));
    batch.offer(in(2), List.of("e"));
    assertThat(batch.mutants()).containsExactly(in(0), in(2));
    assertThat(batch.testsOf(in(2))).containsExactlyInAnyOrder("c", "d");
  }

  private static Mutant in(int method) {
    return new Mutant("A", method, 0, Operator.RETURN, new Location("A.java", method + 1));
  }
}
