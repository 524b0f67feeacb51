package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class AbroadTest {
  @Test
  public void paysInDollars() {
    Currency.use("USD");
    assertEquals("5 USD", Currency.format(5));
  }
}
