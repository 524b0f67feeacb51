package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.agent.runtime.KnownObjects.Entry;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Random;
import org.junit.Test;

public class KnownObjectsTest {
  /** Clearing an entry stands for the collector, and few hashes make objects collide. */
  @Test
  public void keepsTheLivingAndDropsTheDead() {
    Random random = new Random(1);
    KnownObjects known = new KnownObjects();
    Map<Object, Entry> living = new IdentityHashMap<>();
    for (int i = 0; i < 200_000; i++) {
      Object object = new Object();
      Entry entry = new Entry(object, random.nextInt(20_000) * 0x9e3779b9 >>> 1, i);
      assertThat(known.find(object, entry.hash)).isNull();
      known.add(entry);
      if (random.nextInt(20) == 0) {
        living.put(object, entry);
      } else {
        entry.clear();
      }
    }
    living.forEach((object, entry) -> assertThat(known.find(object, entry.hash)).isSameAs(entry));
    assertThat(known.size()).isBetween(living.size(), 4 * living.size());
  }
}
