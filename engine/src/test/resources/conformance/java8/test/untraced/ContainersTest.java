package untraced;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class ContainersTest {
    @Test public void shiftedByInsert() { assertEquals(2, Containers.shiftedByInsert(1)); }
    @Test public void shiftedByRemove() { assertEquals(2, Containers.shiftedByRemove(1)); }
    @Test public void equalKeys() { assertEquals(5, Containers.equalKeys(1)); }
    @Test public void keysEqualByComparator() { assertEquals(2, Containers.keysEqualByComparator()); }
    @Test public void accessOrder() { assertEquals("b", Containers.accessOrder()); }
    @Test public void previousValue() { assertEquals(2, Containers.previousValue(1)); }
    @Test public void copiedList() { assertEquals(2, Containers.copiedList(1)); }
    @Test public void reversed() { assertEquals(2, Containers.reversed()); }
    @Test public void intoArray() { assertEquals("a", Containers.intoArray()); }
    @Test public void overlappingCopy() { assertEquals(2, Containers.overlappingCopy()); }
    @Test public void filled() { assertEquals(2, Containers.filled(1)); }
    @Test public void characters() { assertEquals("xb", Containers.characters("ab")); }
    @Test public void deque() { assertEquals(2, Containers.deque(1)); }
    @Test public void bits() { assertEquals(2, Containers.bits(1)); }
    @Test public void calendar() { assertEquals(3, Containers.calendar(2)); }
    @Test public void random() { assertTrue(Containers.random(1) < 100); }
    @Test public void systemProperty() { assertEquals("v1", Containers.systemProperty(1)); }
    @Test public void failsModified() { Containers.modifiedWhileIterating(); }
}
