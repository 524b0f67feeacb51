package toy;

import junit.framework.TestCase;

/** Not in tests.all, so it must not run. */
public class ExcludedTest extends TestCase {
  public void testBroken() {
    fail();
  }
}
