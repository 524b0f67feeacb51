package shop;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class OrderTest {
  private final Product tea = new Product("tea", 450, 250);
  private final Order order = new Order();

  @Test
  public void addsUpPrices() {
    order.add(tea, 2);
    assertEquals(900, order.price());
  }

  @Test
  public void printsAReceipt() {
    order.add(tea, 3);
    assertEquals(List.of("3 x tea"), order.receipt());
  }

  @Test
  public void emptyOrderShipsFree() {
    assertEquals(0, order.postage());
  }

  @Test
  public void tariffRoundsUpToKilos() {
    assertEquals(520, Postage.of(1001));
    assertEquals(1050, Postage.of(5000));
  }

  @Test
  public void largeOrderPaysMorePostage() {
    order.add(tea, 12);
    assertEquals(690, order.postage());
  }
}
