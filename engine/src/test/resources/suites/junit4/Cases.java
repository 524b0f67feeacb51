import static org.junit.Assert.assertEquals;

import app.Work;
import org.junit.After;
import org.junit.Assume;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.Ignore;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TestRule;
import org.junit.runner.JUnitCore;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Suite;
import org.junit.runners.model.Statement;

public class Cases {
  @RunWith(Suite.class)
  @Suite.SuiteClasses({Plain.class, Old.class})
  public static class All {}

  public abstract static class Base {
    @Test public void inherited() { assertEquals(3, Work.c()); }
  }

  public static class Child extends Base {}

  public static class Old extends junit.framework.TestCase {
    public void testOld() { assertEquals(1, Work.a()); }
  }

  public static class Plain {
    final int state = Work.created();

    @BeforeClass public static void fixture() { Work.fixture(); }

    @Before public void before() { Work.before(); }

    @After public void after() { Work.after(); }

    @Test public void passes() { assertEquals(1, Work.a()); }

    @Test public void fails() { assertEquals(1, Work.b()); }

    @Test public void assumes() { Assume.assumeTrue(false); }

    @Ignore @Test public void ignored() {}
  }

  @RunWith(Parameterized.class)
  public static class Rows {
    @Parameterized.Parameter public int n;

    @Parameterized.Parameters(name = "n={0}, (*)") public static Object[] rows() { return new Object[] {1, 2}; }

    @Test public void picks() { assertEquals(1, Work.pick(n)); }
  }

  public static class BrokenFixture {
    @BeforeClass public static void fixture() { assertEquals(1, Work.fixture()); }

    @Test public void neverRuns() {}
  }

  public static class Retried {
    static int attempts;

    @Rule public final TestRule retry = (base, description) -> new Statement() {
      public void evaluate() throws Throwable {
        try {
          base.evaluate();
        } catch (AssertionError first) {
          base.evaluate();
        }
      }
    };

    @Test public void flaky() { assertEquals(2, Work.pick(++attempts)); }
  }

  public static class RunsTests {
    public static class Sample {
      @Test public void fails() { assertEquals(0, Work.c()); }
    }

    @Test(timeout = 60_000) public void outer() {
      assertEquals(1, JUnitCore.runClasses(Sample.class).getFailureCount());
    }
  }
}
