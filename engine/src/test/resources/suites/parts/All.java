import junit.framework.Test;
import junit.framework.TestSuite;

public class All {
  public static Test suite() {
    TestSuite suite = new TestSuite();
    suite.addTest(new SizedTest(3));
    return suite;
  }
}
