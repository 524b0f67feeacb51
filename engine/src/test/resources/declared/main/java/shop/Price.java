package shop;

import java.util.Properties;

public class Price {
  static final int BASE = 2;
  static final int FEE =
      BASE * 3;
  static final int OTHER = 9;
  public static int count;

  public static int of(Properties settings) {
    int rate = Integer.parseInt(settings.getProperty("shop.rate", "3"));
    int pin = Integer.parseInt(settings.getProperty("shop.secret", "0"));
    return Math.max(rate + pin /* not OTHER */,
        FEE);
  }

  public static long clock() {
    return System.nanoTime();
  }

  static final int MAX_VALUE = 7;

  public static String kind() {
    return Size.OTHER.name() + Integer.MAX_VALUE;
  }

  enum Size {
    OTHER
  }
}
