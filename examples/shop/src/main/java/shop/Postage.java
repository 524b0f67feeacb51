package shop;

/** The carrier's tariff, in cents. */
final class Postage {
  private static final int[] BY_KILO = {0, 390, 520, 690, 840};

  private Postage() {}

  static int of(int grams) {
    int kilos = (grams + 999) / 1000;
    if (kilos >= BY_KILO.length) {
      return 210 * kilos;
    }
    return BY_KILO[kilos];
  }
}
