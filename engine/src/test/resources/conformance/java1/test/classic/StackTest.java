package classic;

import junit.framework.TestCase;

public class StackTest extends TestCase {
    public void testPostIncrement() { assertEquals(5, Stack.postIncrement()); }
    public void testCompoundCell() { assertEquals(4.5, Stack.compoundCell(1), 0); }
    public void testChained() { assertEquals(6, Stack.chained(2)); }
    public void testIndexMoves() { assertEquals(5, Stack.indexMoves(0)); }
    public void testWideParameters() { assertEquals(4, Stack.wideParameters(1), 0); }
    public void testReusedSlot() { assertEquals(3, Stack.reusedSlot(1)); }
    public void testOverwrittenOnStack() { assertEquals(5, Stack.overwrittenOnStack(1)); }
    public void testTernary() { assertEquals(20, Stack.ternary(1)); }
    public void testShortCircuit() { assertTrue(Stack.shortCircuit(1)); }
    public void testGrid() { assertEquals(4, Stack.grid(1)); }
    public void testGridWidth() { assertEquals(2, Stack.gridWidth(1)); }
    public void testConcat() { assertEquals("<2b", Stack.concat(1)); }
    public void testInstance() { assertTrue(Stack.instanceTest(1)); }
}
