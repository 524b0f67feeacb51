import static org.testng.Assert.assertEquals;

import app.Work;
import org.testng.IRetryAnalyzer;
import org.testng.ITestResult;
import org.testng.SkipException;
import org.testng.annotations.*;

public class Cases {
  public static class Plain {
    @BeforeClass public void fixture() { Work.fixture(); }

    @BeforeMethod public void before() { Work.before(); }

    @AfterMethod public void after() { Work.after(); }

    @Test public void passes() { assertEquals(Work.a(), 1); }

    @Test(groups = "first") public void fails() { assertEquals(Work.b(), 1); }

    @Test public void assumes() { throw new SkipException("not here"); }

    @Test(dependsOnGroups = "first") public void depends() {}
  }

  public static class Rows {
    @DataProvider public Object[][] rows() { return new Object[][] {{1}, {2}, {3}}; }

    @Test(dataProvider = "rows") public void exits(int n) {
      if (Work.pick(n) == 2) {
        System.exit(3);
      }
    }
  }

  public static class Once implements IRetryAnalyzer {
    private boolean retried;

    public boolean retry(ITestResult result) { return !retried && (retried = true); }
  }

  public static class Retried {
    static int attempts;

    @Test(retryAnalyzer = Once.class) public void flaky() { assertEquals(Work.pick(++attempts), 2); }
  }

  public abstract static class Base {
    @Test public void inherited() { assertEquals(Work.c(), 3); }
  }

  public static class Child extends Base {
    @Test(invocationCount = 2) public void repeats() { assertEquals(Work.a(), 1); }

    @Test(timeOut = 60_000) public void timed() { assertEquals(Work.b(), 2); }
  }

  public static class RunsTests {
    public static class Sample {
      @Test public void fails() { assertEquals(Work.c(), 0); }
    }

    @Test public void outer() {
      org.testng.TestNG inner = new org.testng.TestNG(false);
      inner.setTestClasses(new Class<?>[] {Sample.class});
      inner.run();
      assertEquals(inner.hasFailure(), true);
    }
  }

  public static class Unready {
    @BeforeMethod public void prepare() { assertEquals(Work.fixture(), 1); }

    @Test public void neverRuns() {}
  }
}
