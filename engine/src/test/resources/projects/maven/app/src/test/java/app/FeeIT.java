package app;

class FeeIT {
  @org.junit.jupiter.api.Test void charges() { org.junit.jupiter.api.Assertions.assertEquals(3, core.Prices.fee()); }
}
