package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.snippet.Snippet;
import java.util.Map;
import org.junit.Test;

/** What runs past a trace budget is never dropped silently. */
public class BudgetsTest {
  private static Snippet slow(String code) {
    return Snippet.of(
            "static int spin() { int s = 0; for (int i = 0; i < 30000; i++) { s += Math.abs(i); } return s; }"
                + code)
        .budget(1000);
  }

  @Test
  public void aFixturesWriteAfterItsBudget() {
    slow("""
            int limit;
            static Code load() {
              Code made = new Code();
              spin();
              made.limit = 2;  // inherited
              return made;
            }""")
        .fixture("static Code code;", "code = load();")
        .fails("assertEquals(1, code.limit);")
        .lacks(Gap.OTHER_WRITES);
  }

  @Test
  public void anEarlierTestsWritesAfterItsBudget() {
    String code =
        """
        static int limit = 1;
        static final int[] CELLS = {1};
        static final List<Integer> LIST = new ArrayList<>();
        static final Code ONE = new Code();
        int size = 1;
        static int two() {
          return 2;  // inherited
        }""";
    Map.of(
            "limit = two();", "limit",
            "CELLS[0] = two();", "CELLS[0]",
            "LIST.add(two());", "LIST.size() + 1",
            "ONE.size = two();", "ONE.size")
        .forEach(
            (write, read) ->
                slow(code)
                    .after("spin(); " + write)
                    .fails("assertEquals(1, " + read + ");")
                    .lacks(Gap.OTHER_WRITES));
  }

  @Test
  public void aBranchThatWasNotTakenBecauseOfSuchAWrite() {
    slow("""
            static boolean frozen;
            static int size;
            static void freeze() {
              frozen = true;  // inherited
            }
            static void grow() {
              if (!frozen) {
                size++;
              }
            }""")
        .after("spin(); freeze();")
        .fails("grow(); assertEquals(1, size);")
        .lacks(Gap.OTHER_WRITES);
  }

  @Test
  public void aTestThatReadsNoneOfThemStaysComplete() {
    slow("""
            static int limit, other;
            static void raise() {
              other = 2;  // absent
            }""")
        .after("spin(); raise();")
        .fails("assertEquals(1, limit);")
        .isComplete();
  }

  @Test
  public void aLongFailingTestInheritsAllThatItCouldHaveRead() {
    slow("""
            static final Code ONE = new Code();
            static int unread;
            int size;
            static void pollute() {
              ONE.size = 2;  // inherited
              unread = 1;    // absent
            }""")
        .after("pollute();")
        .fails("spin(); assertEquals(0, ONE.size);")
        .lacks(Gap.TRACE_END);
  }

  private static final String WORKER =
      """
      static final BlockingQueue<Integer> IN = new LinkedBlockingQueue<>(), OUT = new LinkedBlockingQueue<>();
      static void serve() {
        try {
          int offset = 1;  // inherited
          while (true) {
            int value = IN.take();
            OUT.put(value < 10 ? value : value + offset);  // inherited
          }
        } catch (InterruptedException e) {
          return;
        }
      }
      static int ask(int value) throws InterruptedException {
        int request = 2 * value;  // in
        IN.put(request);
        return OUT.take();
      }""";

  @Test
  public void aSharedWorkerIsHeardInEveryTest() {
    Snippet.of(WORKER)
        .after("Thread t = new Thread(Code::serve); t.setDaemon(true); t.start(); ask(1);")
        .after("for (int i = 0; i < 8000; i++) { ask(1); }")
        .after("ask(1); Thread.sleep(100);")
        .fails("assertEquals(20, ask(10));");
  }
}
