package shop;

public class Stock {
  public static boolean isReady(long deliveries) {
    return deliveries % 2 == 0;
  }
}
