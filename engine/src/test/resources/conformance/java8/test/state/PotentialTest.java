package state;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;

public class PotentialTest {
    @Test public void skippedField() { assertEquals(0, Potential.skippedField(1)); }
    @Test public void skippedStatic() { assertEquals(0, Potential.skippedStatic(1)); }
    @Test public void skippedCell() { assertEquals(0, Potential.skippedCell(1)); }
    @Test public void skippedFill() { assertEquals(0, Potential.skippedFill(1)); }
    @Test public void skippedAdd() { assertEquals(0, Potential.skippedAdd(1)); }
    @Test public void skippedAppend() { assertEquals("a", Potential.skippedAppend(1)); }
    @Test public void loopNeverEntered() { assertEquals(0, Potential.loopNeverEntered(1)); }
    @Test public void leftEarly() { assertEquals(0, Potential.leftEarly(1)); }
    @Test public void skippedCase() { assertEquals(0, Potential.skippedCase(1)); }
    @Test public void nestedGuards() { assertEquals(0, Potential.nestedGuards(1)); }
    @Test public void chainOfSkips() { assertEquals(0, Potential.chainOfSkips(1)); }
    @Test public void overwrittenLater() { assertEquals(2, Potential.overwrittenLater(1)); }
    @Test public void wrongObject() { assertEquals(0, Potential.wrongObject(1)); }
    @Test public void wrongKey() { assertFalse(Potential.wrongKey(1)); }
    @Test public void wrongPosition() { assertEquals(0, Potential.wrongPosition(1)); }
    @Test public void shortCopy() { assertEquals(0, Potential.shortCopy(1)); }
    @Test public void skippedVirtualCall() { assertEquals(0, Potential.skippedVirtualCall(new Potential.Setting(), 1)); }
    @Test public void wrongReceiver() { assertEquals(0, Potential.wrongReceiver(1)); }
    @Test public void noCallback() { assertEquals(0, Potential.noCallback(1)); }
    @Test public void deepGuard() { assertEquals(1, Potential.deepGuard(1)); }
}
