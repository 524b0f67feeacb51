package dev.faultline.slicer.potential;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** What chose the array or library object that was changed, where another one was read. */
public class WrongHolderTest {
  @Test
  public void aRowOfAMatrix() {
    Snippet.of(
            """
            static int[][] g = new int[2][2];
            static void set() {
              int r = 1;  // kept
              g[r][0] = 5;
            }""")
        .fails("set(); assertEquals(5, g[0][0]);");
  }

  @Test
  public void aRowFromAGetter() {
    Snippet.of(
            """
            static int[][] g = new int[2][2];
            static int[] row(int r) {
              return g[r + 1];  // kept
            }
            static void set() {
              row(0)[0] = 5;
            }""")
        .fails("set(); assertEquals(5, g[0][0]);");
  }

  @Test
  public void aValueOfAMap() {
    Snippet.of(
            """
            static Map<String,StringBuilder> m = new HashMap<>(Map.of("a", new StringBuilder(), "b", new StringBuilder()));
            static void add() {
              String k = "b";  // kept
              m.get(k).append("x");
            }""")
        .fails("add(); assertEquals(\"x\", m.get(\"a\").toString());");
  }

  @Test
  public void aCounterInAnArray() {
    Snippet.of(
            """
            static AtomicInteger[] c = {new AtomicInteger(), new AtomicInteger()};
            static void inc() {
              int i = 1;  // kept
              c[i].incrementAndGet();
            }""")
        .fails("inc(); assertEquals(1, c[0].get());");
  }

  @Test
  public void theListOfAnotherObject() {
    Snippet.of(
            """
            static class U {
              List<String> inbox = new ArrayList<>();
              void got(String s) {
                inbox.add(s);
              }
            }
            static Map<String,U> users = Map.of("a", new U(), "b", new U());
            static void send(String from, String to) {
              U target = users.get(from);  // kept
              target.got("x");
            }""")
        .fails("send(\"a\", \"b\"); assertEquals(1, users.get(\"b\").inbox.size());");
  }

  @Test
  public void theArrayOfAnotherObject() {
    Snippet.of(
            """
            static class U {
              long[] h = new long[1];
              void hit() {
                h[0]++;
              }
            }
            static void go(U a, U b) {
              a.hit();  // kept
            }""")
        .fails("U a = new U(), b = new U(); go(a, b); assertEquals(1, b.h[0]);");
  }

  @Test
  public void aListFromAGetter() {
    Snippet.of(
            """
            static class U {
              List<String> l = new ArrayList<>();
              List<String> l() {
                return l;
              }
            }
            static void go(U a, U b) {
              U t = a;  // kept
              t.l().add("x");
            }""")
        .fails("U a = new U(), b = new U(); go(a, b); assertEquals(1, b.l().size());");
  }
}
