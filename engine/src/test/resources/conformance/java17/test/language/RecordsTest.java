package language;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class RecordsTest {
    @Test public void compactConstructor() { assertEquals(3, Records.compactConstructor(1)); }
    @Test public void printed() { assertEquals("Named[name=n, values=[1]]", Records.printed(1)); }
    @Test public void asKey() { assertTrue(Records.asKey(1)); }
    @Test public void typePattern() { assertEquals(3, Records.typePattern(1)); }
    @Test public void yielded() { assertEquals(9, Records.yielded("xy")); }
    @Test public void concatenatedObject() { assertEquals("<x", Records.concatenatedObject()); }
}
