import app.Work;
import junit.extensions.TestSetup;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;

public class Cases {
  public static class All {
    public static Test suite() {
      TestSuite suite = new TestSuite();
      suite.addTestSuite(Plain.class);
      return suite;
    }
  }

  public static class Plain extends TestCase {
    protected void setUp() { Work.before(); }

    protected void tearDown() { Work.after(); }

    public void testPasses() { assertEquals(1, Work.a()); }

    public void testFails() { assertEquals(1, Work.b()); }
  }

  public static class BrokenSetup extends TestCase {
    public static Test suite() {
      return new TestSetup(new TestSuite(BrokenSetup.class)) {
        protected void setUp() { assertEquals(1, Work.fixture()); }
      };
    }

    public void testNeverRuns() {}
  }

  public static class RunsTests extends TestCase {
    public static class Sample extends TestCase {
      public void testFails() { assertEquals(0, Work.c()); }
    }

    public void testOuter() {
      TestResult result = new TestResult();
      new TestSuite(Sample.class).run(result);
      assertEquals(1, result.failureCount());
    }
  }
}
