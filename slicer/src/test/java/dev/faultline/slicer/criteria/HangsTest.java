package dev.faultline.slicer.criteria;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** The threads that these leave behind are daemons, and wait without using the processor. */
public class HangsTest {
  private static final String START =
      "static void start(Runnable task) { Thread t = new Thread(task); t.setDaemon(true); t.start(); }"
          + " static void meet(CyclicBarrier both) { try { both.await(); } catch (Exception e) { throw new Error(e); } }";

  @Test
  public void aDeadlockDependsOnTheLocksOfEveryThread() {
    Snippet.of(
            START
                + """
                static final Object A = new Object(), B = new Object();
                static final CyclicBarrier BOTH = new CyclicBarrier(2);
                static void lock(Object first, Object second) {
                  synchronized (first) {     // in
                    meet(BOTH);
                    synchronized (second) {  // in
                    }
                  }
                }
                static void backwards() {
                  Object first = B;          // in
                  lock(first, A);
                }""")
        .timeout(1000)
        .fails("start(Code::backwards); lock(A, B);");
  }

  @Test
  public void aSignalThatNeverCame() {
    Snippet.of(
            START
                + """
                static final CountDownLatch DONE = new CountDownLatch(1), OTHER = new CountDownLatch(1);
                static void finish(int left) {
                  if (left > 0) {     // relevant
                    DONE.countDown();
                  }
                  OTHER.countDown();  // kept
                }""")
        .timeout(1000)
        .fails("finish(0); DONE.await();");
  }

  @Test
  public void aMonitorThatAnEarlierTestsThreadStillHolds() {
    Snippet.of(
            START
                + """
                static final CyclicBarrier BOTH = new CyclicBarrier(2);
                static synchronized void hold(boolean forEver) {
                  if (forEver) {  // kept
                    meet(BOTH);
                    new Semaphore(0).acquireUninterruptibly();  // inherited
                  }
                }""")
        .after("start(() -> hold(true)); meet(BOTH); Thread.sleep(200);")
        .timeout(1000)
        .fails("hold(false);");
  }

  @Test
  public void aTestThatGivesUpWaitingDependsOnWhereTheOtherThreadIsStuck() {
    Snippet.of(
            START
                + """
                static final CyclicBarrier BOTH = new CyclicBarrier(2);
                static void work(CountDownLatch done) {
                  Semaphore slots = new Semaphore(1);
                  int needed = 2;  // in
                  meet(BOTH);
                  slots.acquireUninterruptibly(needed);  // in
                  done.countDown();
                }""")
        .fails(
            "CountDownLatch done = new CountDownLatch(1); start(() -> work(done)); meet(BOTH);"
                + " assertTrue(done.await(1, TimeUnit.SECONDS));");
  }
}
