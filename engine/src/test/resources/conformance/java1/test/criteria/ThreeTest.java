package criteria;

import java.util.Collections;
import junit.framework.TestCase;

public class ThreeTest extends TestCase {
    private int fixture;

    protected void setUp() { fixture = Three.one(); }

    public void testSetUp() { assertEquals(1, fixture); }
    public void testMessage() { assertEquals(Three.describe(), 1, Three.one()); }
    public void testList() { assertEquals(Collections.singletonList("a"), Three.list()); }
    public void testFailsFirst() { assertEquals(0, Three.one()); assertEquals(2, Three.two()); }
    public void testFailsSecond() { assertEquals(1, Three.one()); assertEquals(0, Three.two()); }
    public void testCaught() { rejects(-1); }
    public void testFailsUncaught() { rejects(1); }

    private static void rejects(int amount) {
        try {
            Three.require(amount);
            fail();
        } catch (IllegalArgumentException expected) {
            // The catch is the oracle.
        }
    }
}
