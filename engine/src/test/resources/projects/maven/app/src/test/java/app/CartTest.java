package app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CartTest {
  @Test void addsTax() { assertEquals(120, Cart.total(100)); }

  @Test void keepsItsSettings() {
    assertEquals("hard coded", System.getProperty("flavour"));
    assertEquals("app", Cart.class.getModule().getName());
  }

  @Test void leftOut() { throw new AssertionError(); }
}
