import static org.junit.Assert.assertEquals;

import org.junit.Ignore;
import org.junit.Test;

public class Cases {
  @Test public void wantsSeven() { assertEquals(7, app.Work.b()); }
  @Test public void passes() { app.Work.a(); }
  @Ignore @Test public void ignored() {}
}
