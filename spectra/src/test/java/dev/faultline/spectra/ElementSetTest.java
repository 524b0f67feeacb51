package dev.faultline.spectra;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.Test;

public class ElementSetTest {
  @Test
  public void theOrderOfIndicesDoesNotMatterAtAnySize() {
    for (int size : new int[] {1, 4096, 4097}) {
      for (int first : new int[] {0, 65_535 - 4095, 65_535}) {
        int[] ascending = IntStream.range(first, first + size).toArray();
        ElementSet sorted = ElementSet.of(ascending);
        ElementSet mixed =
            ElementSet.of(
                IntStream.range(0, 2 * size).map(i -> ascending[size - 1 - i / 2]).toArray());

        assertThat(sorted).isEqualTo(mixed).hasSameHashCodeAs(mixed);
        assertThat(sorted.toArray()).isEqualTo(ascending);
      }
    }
  }
}
