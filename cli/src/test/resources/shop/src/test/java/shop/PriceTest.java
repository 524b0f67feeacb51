package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class PriceTest {
  @Test
  public void paysInEuros() {
    assertEquals("5 EUR", Currency.format(5));
  }
}
