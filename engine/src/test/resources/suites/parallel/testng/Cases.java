import static org.testng.Assert.assertEquals;

import app.Work;
import org.testng.annotations.*;

public class Cases {
  public static class Early {
    @BeforeClass public void classMethod() {
      int value = Work.fixture();
      Turns.letTestsPass();
      assertEquals(value, 1);
    }

    @Test public void neverRuns() {}
  }

  public static class Late {
    @AfterClass public void classMethod() {
      int value = Work.after();
      Turns.letTestsPass();
      assertEquals(value, 1);
    }

    @Test public void passes() { assertEquals(Work.c(), 3); }
  }

  public static class Busy {
    static int state;

    @BeforeClass public void fixture() { state = Work.created(); }

    @Test public void first() { Turns.awaitFixtures(); assertEquals(Work.a() + state, 1); }

    @Test public void second() { assertEquals(Work.b(), 2); Turns.release(); }
  }
}
