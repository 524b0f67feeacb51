package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** A failure inherits the decision of an earlier test that wrote nothing, but should have. */
public class SkippedWritesTest {
  @Test
  public void aStaticFieldAndWhatDecidedIt() {
    Snippet.of(
            """
            static int mode;
            static void set() { mode = 1; }
            static boolean dirty(int n) {
              return n > 3;  // inherited
            }
            static void tidy(int n) {
              if (dirty(n))  // inherited
                mode = 0;
            }""")
        .after("set();")
        .after("tidy(3);")
        .after("assertTrue(true);")
        .fails("assertEquals(0, mode);")
        .isComplete();
  }

  @Test
  public void aFieldOfAnObjectThatItNeverMet() {
    Snippet.of(
            """
            static final Code IT = new Code();
            boolean open;
            void close() { open = false; }
            static void tidy(int n) {
              if (n > 3)  // inherited
                IT.close();
            }""")
        .after("IT.open = true;")
        .after("tidy(3);")
        .fails("assertFalse(IT.open);")
        .isComplete();
  }

  @Test
  public void aListBehindAGetter() {
    Snippet.of(
            """
            static final List<String> LOG = new ArrayList<>();
            static List<String> log() { return LOG; }
            static void tidy(int n) {
              if (n > 3)  // inherited
                log().clear();
            }""")
        .after("log().add(null);")
        .after("tidy(3);")
        .fails("assertEquals(0, log().size());")
        .isComplete();
  }

  @Test
  public void anArrayThatAHelperFills() {
    Snippet.of(
            """
            static final int[] SEEN = new int[2];
            static void wipe(int[] cells) { Arrays.fill(cells, 0); }
            static void tidy(int n) {
              if (n > 3)  // inherited
                wipe(SEEN);
            }""")
        .after("SEEN[1] = 1;")
        .after("tidy(3);")
        .fails("assertEquals(0, SEEN[1]);")
        .isComplete();
  }

  @Test
  public void aSystemProperty() {
    Snippet.of(
            """
            static void tidy(int n) {
              if (n > 3)  // inherited
                System.clearProperty("skipped.write");
            }""")
        .after("System.setProperty(\"skipped.write\", \"a\");")
        .after("tidy(3);")
        .fails("assertNull(System.clearProperty(\"skipped.write\"));")
        .isComplete();
  }

  @Test
  public void aFlagThatOnlyKeptABranchFromBeingTaken() {
    Snippet.of(
            """
            static boolean paused;
            static int steps;
            static void step() { if (!paused) steps++; }
            static void tidy(int n) {
              if (n > 3)  // inherited
                paused = false;
            }""")
        .after("paused = true;")
        .after("tidy(3);")
        .fails("step(); assertEquals(1, steps);")
        .isComplete();
  }

  @Test
  public void aGuardInTestCode() {
    Snippet.of(
            """
            static int mode;
            static boolean dirty() {
              return mode > 1;  // inherited
            }""")
        .after("mode = 1;")
        .after("if (dirty()) mode = 0;")
        .fails("assertEquals(0, mode);")
        .isComplete();
  }

  @Test
  public void aWriteThatAFailureCutOff() {
    Snippet.of(
            """
            static int mode;
            static void work(int n) {
              int share = 6 / n;  // inherited
            }
            static void tidy(int n) {
              work(n);
              mode = 0;
            }""")
        .after("mode = 1;")
        .after("tidy(0);")
        .fails("assertEquals(0, mode);")
        .isComplete();
  }

  @Test
  public void notWhatALaterWriteMadeMoot() {
    Snippet.of(
            """
            static int mode;
            static void tidy(int n) {
              if (n > 3)  // absent
                mode = 0;
            }""")
        .after("tidy(3);")
        .after("mode = 1;")
        .fails("assertEquals(0, mode);")
        .isComplete();
  }

  @Test
  public void notTheResetOfAnotherList() {
    Snippet.of(
            """
            static final List<String> LOG = new ArrayList<>();
            static final List<String> OTHER = new ArrayList<>();
            static void tidy(int n) {
              if (n > 3)  // absent
                OTHER.clear();
            }""")
        .after("LOG.add(null);")
        .after("tidy(3);")
        .fails("assertEquals(0, LOG.size());")
        .isComplete();
  }
}
