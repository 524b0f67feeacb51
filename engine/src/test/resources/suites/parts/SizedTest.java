import junit.framework.TestCase;

public class SizedTest extends TestCase {
  private final int size;

  public SizedTest(int size) {
    super("testSize");
    this.size = size;
  }

  public void testSize() {
    assertEquals(3, size);
  }
}
