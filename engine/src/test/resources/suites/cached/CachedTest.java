import static org.junit.Assert.assertEquals;

import java.io.FileOutputStream;
import java.io.IOException;
import org.junit.BeforeClass;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class CachedTest {
  private static int cache;

  @BeforeClass
  public static void countStart() throws IOException {
    try (FileOutputStream starts = new FileOutputStream("starts", true)) {
      starts.write(0);
    }
  }

  private static int cached() {
    if (cache == 0) {
      cache = 7;
    }
    return cache;
  }

  @Test public void a() { assertEquals(1, cached()); }
  @Test public void b() { assertEquals(1, cached()); }
  @Test public void c() { assertEquals(1, cached()); }
  @Test public void d() { assertEquals(4, cached()); }
  @Test public void e() { assertEquals(5, cached()); }
  @Test public void f() { assertEquals(6, cached()); }
}
