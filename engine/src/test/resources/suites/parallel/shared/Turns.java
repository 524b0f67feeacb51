import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Holds two class fixtures open while another class's tests start and end. */
class Turns {
  private static final CountDownLatch FIXTURES = new CountDownLatch(2);
  private static final CountDownLatch TESTS = new CountDownLatch(1);

  static void letTestsPass() { FIXTURES.countDown(); await(TESTS); }

  static void awaitFixtures() { await(FIXTURES); }

  static void release() { TESTS.countDown(); }

  private static void await(CountDownLatch latch) {
    try {
      if (!latch.await(30, TimeUnit.SECONDS)) {
        throw new IllegalStateException("the classes do not run in parallel");
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
