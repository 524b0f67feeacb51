package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

public class SpanBorderTest {
  private static final String CODE =
      """
      static final List<Object> ITEMS = new ArrayList<>();
      static final List<List<Object>> VIEWS = new ArrayList<>();
      static void open(int count) {
        for (int i = 0; i < count; i++) { VIEWS.add(Collections.unmodifiableList(ITEMS)); }
      }
      static void fill(int count) {
        for (int i = 0; i < count; i++) {
          String item = "item " + i;  // inherited
          ITEMS.add(item);
        }
      }
      static int length() {
        int length = 0;
        for (int i = 0; i < VIEWS.size(); i++) { length += ((String) VIEWS.get(i).get(i)).length(); }
        return length;
      }""";

  @Test
  public void aStoreIsInheritedThroughFewViewsAndThroughTooManyToName() {
    for (int count : new int[] {3, 200}) {
      Snippet.of(CODE)
          .after("open(" + count + ");")
          .after("fill(" + count + ");")
          .passes("assertTrue(length() > 0);");
    }
  }
}
