package dev.faultline.slicer.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.Test;

public class CellTableTest {
  /** Object n gets up to 3n + 1 cells, so that some chains stay short and others are hashed. */
  @Test
  public void findsWhatAMapWould() {
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      CellTable table = new CellTable(8);
      Map<List<Integer>, Integer> plain = new HashMap<>();
      for (int label = 1; label < 400; label++) {
        int object = random.nextInt(8);
        int key = random.nextInt(3 * object + 1) - 4;
        int slot = table.find(object, key);
        assertThat(table.label(slot)).isEqualTo(plain.getOrDefault(List.of(object, key), 0));
        table.setLabel(slot != 0 ? slot : table.add(object, key, 0), label);
        plain.put(List.of(object, key), label);
      }
    }
  }
}
