package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class LimitsTest {
    @Test public void failsOverflow() { assertEquals(1, Limits.descend(1, 0)); }
    @Test public void caughtOverflow() { assertEquals(-1, Limits.caughtOverflow(1)); }

    @Test(timeout = 2000)
    public void failsTimeout() throws Exception {
        assertEquals(3, Limits.waitFor(1));
    }
}
