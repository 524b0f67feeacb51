import static org.junit.Assert.assertEquals;

import app.Work;
import org.junit.Test;

public class Cases {
  @Test public void callsADamagedClass() { assertEquals(3, Work.a() + Damaged.two()); }

  @Test public void callsAFullFrame() { assertEquals(5, Work.c() + Wide.two()); }

  @Test public void callsAFullStack() { assertEquals(3, Work.a() + Deep.two()); }

  @Test public void callsAFullConstantPool() { assertEquals(4, Work.b() + Crowded.two()); }

  @Test public void callsNone() { assertEquals(2, Work.b()); }
}
