package dev.faultline.slicer.potential;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** A failure inherits the decision that kept an earlier test or a fixture from doing something. */
public class EarlierOmissionsTest {
  @Test
  public void aLazyTableThatWasCutShort() {
    Snippet.of(
            """
            static int[] t;
            static int get(int i) {
              if (t == null) {
                t = new int[4];
                for (int k = 0; k < 3; k++)  // kept
                  t[k] = k;
              }
              return t[i];
            }""")
        .after("get(0);")
        .fails("assertEquals(3, get(3));");
  }

  @Test
  public void aSingletonThatWasNotConfigured() {
    Snippet.of(
            """
            static Code it;
            int level;
            void setLevel(int l) {
              level = l;
            }
            static Code get() {
              if (it == null) {
                it = new Code();
                if (Integer.getInteger("nope", 0) > 0)  // kept
                  it.setLevel(2);
              }
              return it;
            }""")
        .after("get();")
        .fails("assertEquals(2, get().level);");
  }

  @Test
  public void aFlagThatWasNotReset() {
    Snippet.of(
            """
            static Code it = new Code();
            boolean open;
            void use(int n) {
              open = true;
              if (n > 1)  // kept
                close();
            }
            void close() {
              open = false;
            }""")
        .after("it.use(1);")
        .fails("assertFalse(it.open);");
  }

  @Test
  public void aCounterThatAThrowLeftRaised() {
    Snippet.of(
            """
            static int depth;
            static void work(int n) {
              depth++;
              if (n > 0) throw new IllegalStateException();  // kept
              depth--;
            }""")
        .after("try { work(1); } catch (IllegalStateException e) { }")
        .fails("assertEquals(0, depth);");
  }

  @Test
  public void aThreadLocalThatWasNotRemoved() {
    Snippet.of(
            """
            static ThreadLocal<String> u = new ThreadLocal<>();
            static void work(boolean clean) {
              u.set("a");
              if (!clean)  // kept
                u.remove();
            }""")
        .after("work(true);")
        .fails("assertNull(u.get());");
  }

  @Test
  public void aListThatWasNotCleared() {
    Snippet.of(
            """
            static List<String> log = new ArrayList<>();
            static void work(int n) {
              log.add("a");
              if (n > 3)  // kept
                log.clear();
            }""")
        .after("work(1);")
        .fails("assertEquals(0, log.size());");
  }

  @Test
  public void aFixturesFlagThatGuardsABranch() {
    Snippet.of(
            """
            boolean on;
            int n;
            static Code it;
            void enable() {
              on = true;
            }
            static void init(int v) {
              it = new Code();
              if (v > 1)  // kept
                it.enable();
            }
            void step() {
              if (on) n++;
            }""")
        .fixture("", "init(1);")
        .fails("it.step(); assertEquals(1, it.n);");
  }
}
