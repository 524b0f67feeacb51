package app;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import vendor.Checks;

public class OrderTest {
    @Test public void throughObject() { assertEquals(2, Order.throughObject(1)); }
    @Test public void fieldOfUntraced() { assertEquals(1, Order.fieldOfUntraced(1)); }
    @Test public void writtenByUntraced() { assertEquals(4, Order.writtenByUntraced(1)); }
    @Test public void ownAssertion() { Checks.same(1, Order.one()); }
    @Test public void notAnAssertion() { Checks.log(Order.one()); }
}
