package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class PatternsTest {
    @Test public void typeSwitch() { assertEquals(4, Patterns.typeSwitch(1)); }
    @Test public void guarded() { assertEquals(2, Patterns.guarded(1)); }
    @Test public void nested() { assertEquals(2, Patterns.nested(1)); }
    @Test public void enumPattern() { assertEquals(2, Patterns.enumPattern(1)); }
    @Test public void earlyStatements() { assertEquals(4, new Patterns.Early(2).value); }
    @Test public void earlyField() { assertEquals(3, new Patterns.Early(2).early); }
    @Test public void virtualThread() throws Exception { assertEquals(4, Patterns.virtualThread(1)); }
}
