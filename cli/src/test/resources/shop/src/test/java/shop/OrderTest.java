package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class OrderTest {
  @Test
  public void smallOrder() {
    Order order = new Order();
    order.add(1, 250);
    assertEquals(390, order.postage());
  }

  @Test
  public void largeOrder() {
    Order order = new Order();
    order.add(3, 300);
    order.add(1, 250);
    assertEquals(690, order.postage());
  }
}
