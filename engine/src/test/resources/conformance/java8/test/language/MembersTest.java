package language;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class MembersTest {
    @Test public void defaultMethod() { assertEquals(6, new Members.Triple().doubled()); }
    @Test public void interfaceSuper() { assertEquals(7, new Members.Padded().doubled()); }
    @Test public void innerClass() { assertEquals(6, Members.innerClass()); }
    @Test public void anonymousClass() { assertEquals(6, Members.anonymousClass(1)); }
    @Test public void varargs() { assertEquals(3, Members.varargs(1)); }
    @Test public void bridge() { assertEquals("aa", Members.bridge(" a")); }
    @Test public void beforeSuper() { assertEquals(5, Members.beforeSuper(1)); }
    @Test public void throwsBeforeSuper() { assertEquals(-1, Members.throwsBeforeSuper(1)); }
    @Test public void hiddenField() { assertEquals(6, Members.hiddenField()); }
    @Test public void calledFromSuper() { assertEquals(8, new Members.Prepared().ready); }
    @Test public void fieldInitializer() { assertEquals(10, new Members.Initialized().high); }
}
