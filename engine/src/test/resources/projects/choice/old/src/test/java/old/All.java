package old;

import junit.framework.*;

public class All {
  public static Test suite() {
    TestSuite inner = new TestSuite();
    inner.addTestSuite(Member.class);
    TestSuite outer = new TestSuite();
    outer.addTest(inner);
    return outer;
  }
}
