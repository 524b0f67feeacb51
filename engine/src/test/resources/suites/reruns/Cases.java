import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;

import java.util.Arrays;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

public class Cases {
  public static class Tidy {
    @AfterClass public static void leaves() { System.setProperty("left", "over"); }
    @Test public void passes() { app.Work.a(); }
  }

  public static class Fixture {
    @BeforeClass public static void breaks() { throw new IllegalStateException("no server"); }
    @Test public void neverRuns() {}
  }

  @RunWith(Parameterized.class)
  public static class Each {
    @Parameterized.Parameter public int number;
    @Parameterized.Parameters public static Iterable<Integer> numbers() { return Arrays.asList(1, 2); }
    @Test public void isOne() { assertEquals(1, number); }
  }

  public static class Victim {
    @Test public void findsNothingLeft() { assertNull(System.getProperty("left")); }
  }

  public static class Long {
    @Test
    public void outrunsTheBudget() {
      for (int i = 0; i < 100_000; i++) {
        app.Work.a();
      }
      assertEquals(-1, app.Work.b());
    }
  }
}
