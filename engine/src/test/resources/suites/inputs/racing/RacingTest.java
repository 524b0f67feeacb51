import static org.junit.jupiter.api.Assertions.assertEquals;

import app.Values;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.*;

/** One test reads what the other wrote, whichever of them ends first. */
class RacingTest {
  static final CountDownLatch WRITTEN = new CountDownLatch(1);
  static final CountDownLatch READ = new CountDownLatch(1);
  static int shared;

  @BeforeAll
  static void reset() {
    shared = 0;
  }

  @Test
  void writes() throws InterruptedException {
    shared = Values.raced();
    WRITTEN.countDown();
    READ.await();
  }

  @Test
  void raced() throws InterruptedException {
    WRITTEN.await();
    int seen = shared;
    READ.countDown();
    assertEquals(0, seen);
  }
}
