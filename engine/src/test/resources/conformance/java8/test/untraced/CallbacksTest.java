package untraced;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class CallbacksTest {
    @Test public void hashedKey() { assertTrue(Callbacks.hashedKey()); }
    @Test public void formatted() { assertEquals("<#4>", Callbacks.formatted()); }
    @Test public void storedComparator() { assertEquals(2, Callbacks.storedComparator(1)); }
    @Test public void forEach() { assertEquals(2, Callbacks.forEach(1)); }
    @Test public void computed() { assertEquals(2, Callbacks.computed(1)); }
    @Test public void removeIf() { assertEquals(2, Callbacks.removeIf(1)); }
    @Test public void lazyStream() { assertEquals("n5", Callbacks.lazyStream(1)); }
    @Test public void optional() { assertEquals("n2", Callbacks.optional(1)); }
    @Test public void failsInCallback() { Callbacks.throwsThrough(1); }
    @Test public void inheritedAlgorithm() { assertEquals("[0, 1, 4]", Callbacks.inheritedAlgorithm()); }
    @Test public void inheritedState() { assertEquals(8, Callbacks.inheritedState()); }
    @Test public void evicted() { assertFalse(Callbacks.evicted()); }
    @Test public void filledByCallback() throws Exception { assertEquals(6, Callbacks.filledByCallback()); }
    @Test public void protectedField() { assertEquals(2, Callbacks.protectedField(1)); }
    @Test public void ownException() { assertEquals("code 2", Callbacks.ownException(1)); }
}
