package shapes;

import junit.framework.TestCase;

public class CircleTest extends TestCase {
  static Circle circle = new Circle(0);

  public void testArea() {
    assertEquals(Math.PI, new Circle(1).getArea(), 1e-10);
  }

  public void testFailsPerimeter() {
    assertEquals(2.0 * Math.PI, new Circle(1).getPerimeter(), 1e-10);
  }

  public void testShared() {
    assertEquals(0, circle.getPerimeter(), 1e-10);
  }
}
