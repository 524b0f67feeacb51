package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** Past the number of objects that are remembered, no failure that reads them is complete. */
public class LongLivedObjectsTest {
  @Test
  public void aFailureAfterTheLimitIsApproximate() {
    Snippet.of(
            """
            static final List<Object> KEPT = new ArrayList<>();
            static void fill() {
              KEPT.add(new int[1_050_000][0]);
            }
            static int size() {
              return KEPT.size();  // in
            }""")
        .budget(20_000_000)
        .after("fill();")
        .fails("assertEquals(0, size());")
        .lacks(Gap.OLD_LINKS);
  }
}
