package shop;

import java.util.ArrayList;
import java.util.List;

/** What a customer buys. One line has a fault. */
public class Order {
  private final List<String> receipt = new ArrayList<>();
  private int cents;
  private int grams;

  public void add(Product product, int count) {
    int price = product.cents() * count;
    if (count >= 10) {
      int discount = price / 10;
      price -= discount;
      receipt.add("You save " + discount);
    }
    cents += price;
    grams += product.grams();
    receipt.add(count + " x " + product.name());
  }

  public int price() {
    return cents;
  }

  public int postage() {
    return Postage.of(grams);
  }

  public List<String> receipt() {
    return List.copyOf(receipt);
  }
}
