package shop;

public class Currency {
  private static String symbol = "EUR";

  public static void use(String other) {
    symbol = other; // pollutes
  }

  public static String format(int amount) {
    return amount + " " + symbol;
  }
}
