import app.Work;
import junit.framework.TestCase;

public class Other extends TestCase {
  public void testElsewhere() { assertEquals(3, Work.sum(3)); }
}
