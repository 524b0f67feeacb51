import junit.framework.TestCase;

public class LedgerTest extends TestCase {
  public void testRefuses() { assertEquals(1, new Ledger().addAll(3, -1, 4)); }

  public void testThreads() throws Exception {
    Ledger ledger = new Ledger();
    Thread thread = new Thread(() -> ledger.add(5));
    thread.start();
    thread.join();
    assertEquals(3, ledger.total());
  }

  public void testFails() {
    // A stack trace would be most of the seed.
    Error failure = new AssertionError();
    failure.setStackTrace(new StackTraceElement[0]);
    if (new Ledger().add(4).total() != Ledger.opened - 9) {
      throw failure;
    }
  }
}
