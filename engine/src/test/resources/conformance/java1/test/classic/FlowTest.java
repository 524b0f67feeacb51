package classic;

import junit.framework.TestCase;

public class FlowTest extends TestCase {
    public void testFinallyWrites() { assertEquals(4, Flow.finallyWrites(1)); }
    public void testFinallyAfterReturn() { assertEquals(2, Flow.finallyAfterReturn(1)); }
    public void testFinallyOnThrow() { assertEquals(5, Flow.finallyOnThrow(1)); }
    public void testMonitors() { assertEquals(2, Flow.monitors(2)); }
    public void testThrowInMonitor() { assertEquals(-1, Flow.throwInMonitor(1)); }
    public void testFallThrough() { assertEquals(6, Flow.fallThrough(1)); }
    public void testLabelled() { assertEquals(4, Flow.labelled(1)); }
    public void testDoWhile() { assertEquals(8, Flow.doWhile(2)); }
    public void testLoopWithoutExit() { assertEquals(3, Flow.loopWithoutExit()); }
    public void testClassLiteral() { assertEquals("classic.Flow", Flow.classLiteral()); }
}
