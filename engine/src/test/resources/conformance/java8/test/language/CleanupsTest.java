package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class CleanupsTest {
    @Test public void closed() { assertEquals(2, Cleanups.closed()); }
    @Test public void resourceResult() { assertEquals(4, Cleanups.resourceResult(2)); }
    @Test public void closedOnThrow() { assertEquals(2, Cleanups.closedOnThrow(1)); }
    @Test public void suppressed() { assertEquals(1, Cleanups.suppressed()); }
    @Test public void message() { assertEquals("code 1", Cleanups.message(1)); }
    @Test public void failsWrapped() { Cleanups.wrapped(" x"); }
    @Test public void failsCast() { Cleanups.badCast(true); }
    @Test public void failsIndex() { Cleanups.badIndex(1); }
    @Test public void failsStore() { Cleanups.badStore(); }
    @Test public void failsSize() { Cleanups.badSize(1); }
    @Test public void failsUnboxing() { Cleanups.unboxed(); }
    @Test public void failsLock() { Cleanups.nullLock(false); }
    @Test public void failsField() { Cleanups.nullField(false); }
    @Test public void writtenBeforeThrow() { assertEquals(1, Cleanups.writtenBeforeThrow(1)); }
    @Test public void skippedByThrow() { assertEquals(1, Cleanups.skippedByThrow(1)); }
}
