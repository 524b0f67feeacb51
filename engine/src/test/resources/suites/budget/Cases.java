import static org.junit.Assert.assertEquals;

import app.Work;
import java.util.stream.IntStream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

public class Cases {
  public static class Long {
    @Test public void failsLate() {
      Work.sum(200_000);
      Work.a();
      assertEquals(1, Work.b());
    }
  }

  @RunWith(Parameterized.class)
  public static class Wide {
    @Parameterized.Parameter public int n;

    @Parameterized.Parameters public static Object[] rows() { return IntStream.range(0, 20_000).boxed().toArray(); }

    @Test public void passes() { assertEquals(1, Work.a()); }
  }
}
