import app.Work;
import junit.framework.TestCase;

public class Cases {
  public static class Plain extends TestCase {
    public void testFails() { assertEquals(0, Work.pick(2)); }

    public void testChecksASuspect() { assertEquals(2, Work.b()); }

    public void testOnlyRunsASuspect() { Work.pick(1); assertEquals(3, Work.c()); }
  }

  public abstract static class Base extends TestCase {
    public void testInherited() { assertEquals(1, Work.a()); }

    /** Only a subclass's suite could build it. */
    public static class View extends Base {
      public View(Base outer) {}
    }
  }
}
