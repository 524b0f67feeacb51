package app;

class Cart {
  static int total(int net) {
    return core.Prices.withTax(net);
  }
}
