package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;

public class WindowTest {
  private static final int[] MARKER = {-1};

  @Test
  public void itKeepsTheLastEventsInOrderAndWithinItsCapacity() {
    Random random = new Random(1);
    int[] events = IntStream.range(0, 500).toArray();
    for (int round = 0; round < 200; round++) {
      int capacity = 11 + random.nextInt(700);
      Window window = new Window(capacity);
      for (int from = 0, to; from < events.length; from = to) {
        to = Math.min(events.length, from + 1 + random.nextInt(10));
        window.add(MARKER, events, from, to);
      }

      List<Integer> words = new ArrayList<>();
      for (int[] block : window.blocks()) {
        assertThat(block).startsWith(MARKER);
        IntStream.of(block).forEach(words::add);
      }
      assertThat(words).hasSizeLessThanOrEqualTo(capacity);
      int[] kept = words.stream().mapToInt(word -> word).filter(word -> word >= 0).toArray();
      assertThat(events).endsWith(kept);
      assertThat(window.hasDropped()).isEqualTo(kept.length < events.length);
    }
  }

  @Test
  public void theLastBlockStaysHoweverLargeItIs() {
    Window window = new Window(2);
    window.add(MARKER, new int[] {1, 2, 3}, 0, 3);

    assertThat(window.blocks()).containsExactly(new int[] {-1, 1, 2, 3});
  }
}
