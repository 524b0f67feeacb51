package core;

public class Prices {
  public static int withTax(int net) {
    return net + net / 4;
  }

  public static int fee() {
    return 3;
  }
}
