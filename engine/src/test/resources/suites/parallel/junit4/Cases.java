import static org.junit.Assert.assertEquals;

import app.Work;
import org.junit.*;
import org.junit.experimental.ParallelComputer;
import org.junit.runner.JUnitCore;
import org.junit.runners.MethodSorters;

public class Cases {
  public static void main(String[] arguments) {
    JUnitCore.runClasses(ParallelComputer.classes(), Early.class, Late.class, Busy.class);
  }

  public static class Early {
    @BeforeClass public static void fixture() {
      int value = Work.fixture();
      Turns.letTestsPass();
      assertEquals(1, value);
    }

    @Test public void neverRuns() {}
  }

  public static class Late {
    @AfterClass public static void fixture() {
      int value = Work.after();
      Turns.letTestsPass();
      assertEquals(1, value);
    }

    @Test public void passes() { assertEquals(3, Work.c()); }
  }

  @FixMethodOrder(MethodSorters.NAME_ASCENDING)
  public static class Busy {
    static int state;

    @BeforeClass public static void fixture() { state = Work.created(); }

    @Test public void first() { Turns.awaitFixtures(); assertEquals(1, Work.a() + state); }

    @Test public void second() { assertEquals(2, Work.b()); Turns.release(); }
  }
}
