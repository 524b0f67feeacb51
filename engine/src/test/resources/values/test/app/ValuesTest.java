package app;

import static org.junit.Assert.assertEquals;

import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class ValuesTest {
  @Test public void aLeavesState() { Kinds.leave(42); }
  @Test public void aWarmsTheCache() { Kinds.cached("warm"); }
  @Test public void primitives() { assertEquals(-1, Kinds.primitives()); }
  @Test public void objects() { assertEquals(-1, Kinds.objects()); }
  @Test public void names() { assertEquals("Bob", Kinds.names().get(0)); }
  @Test public void loop() { assertEquals(-1, Kinds.lastOdd(new int[] {1, 2, 7, 8})); }
  @Test public void initializer() { assertEquals(-1, Kinds.taxed(100)); }
  @Test public void inherited() { assertEquals(0, Kinds.left()); }
  @Test public void shuffled() { assertEquals(-1, Kinds.shuffled(7)); }
  @Test public void library() { assertEquals(-1, Kinds.library(false)); }
  @Test public void warmed() { assertEquals(-1, Kinds.afterWarming()); }

  @Test
  public void calls() {
    Kinds kinds = new Kinds();
    kinds.set(4);
    kinds.set(5);
    assertEquals(-1, kinds.total());
  }

  @Test
  public void longText() {
    StringBuilder page = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      page.append("line").append(i).append(' ');
    }
    assertEquals(page.toString(), Kinds.page());
  }

  @Test
  public void anotherPath() throws IOException {
    File turns = new File("turns");
    try (Writer out = new FileWriter(turns, true)) {
      out.write('x');
    }
    assertEquals(-1, Kinds.byTurn(turns.length()));
  }
}
