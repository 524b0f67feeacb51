package dev.faultline.slicer.dependence;

import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.snippet.Snippet;
import java.util.concurrent.Semaphore;
import org.junit.Test;

/** A trace cannot tell what a read saw if another thread wrote the field right after its probe. */
public class RacesTest {
  public static final Semaphore READ = new Semaphore(0);
  public static final Semaphore WRITTEN = new Semaphore(0);

  /** Its initializer is not traced, so it holds a thread up between one probe and the next. */
  public static final class Pause {
    public static final Object OVER = new Object();

    static {
      READ.release();
      WRITTEN.acquireUninterruptibly();
    }

    private Pause() {}
  }

  @Test
  public void aWriteBesideTheFailingReadLeavesTheRowApproximate() {
    Snippet.of(
            """
            volatile int level;
            void raise() {
              dev.faultline.slicer.dependence.RacesTest.READ.acquireUninterruptibly();
              level = 2;  // relevant
              dev.faultline.slicer.dependence.RacesTest.WRITTEN.release();
            }
            static int run(Code it) {
              int seen = it.level;
              Object over = dev.faultline.slicer.dependence.RacesTest.Pause.OVER;
              return seen;
            }""")
        .fails(
            "Code it = new Code(); Thread other = new Thread(it::raise); other.start();"
                + " int seen = run(it); other.join(); assertEquals(1, seen);")
        .lacks(Gap.RACE);
  }
}
