package app;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class PricesTest {
  @Test public void addsTax() { assertEquals(120, core.Prices.withTax(kit.Samples.price())); }

  @Test public void keepsItsSettings() { assertEquals("hard coded", System.getProperty("flavour")); }

  @Test public void leftOut() { throw new AssertionError(); }
}
