package untraced;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class ReflectionTest {
    @Test public void method() throws Throwable { assertEquals(4, Reflection.method(1)); }
    @Test public void constructor() throws Throwable { assertEquals(2, Reflection.constructor(1)); }
    @Test public void fieldRead() throws Throwable { assertEquals(3, Reflection.fieldRead()); }
    @Test public void fieldWrite() throws Throwable { assertEquals(5, Reflection.fieldWrite(1)); }
    @Test public void staticWrite() throws Throwable { assertEquals(5, Reflection.staticWrite(1)); }
    @Test public void staticRead() throws Throwable { assertEquals(5, Reflection.staticRead(1)); }
    @Test public void array() throws Throwable { assertEquals(2, Reflection.array(1)); }
    @Test public void handle() throws Throwable { assertEquals(2, Reflection.handle(1)); }
    @Test public void updater() throws Throwable { assertEquals(3, Reflection.updater(2)); }
    @Test public void proxy() throws Throwable { assertEquals(4, Reflection.proxy(1)); }
    @Test public void cloned() throws Throwable { assertEquals(3, Reflection.cloned()); }
    @Test public void shallowClone() throws Throwable { assertEquals(6, Reflection.shallowClone()); }
    @Test public void clonedArray() throws Throwable { assertEquals(2, Reflection.clonedArray()); }
    @Test public void clonedList() throws Throwable { assertEquals(2, Reflection.clonedList(1)); }
    @Test public void serialized() throws Throwable { assertEquals(7, Reflection.serialized()); }
    @Test public void customForm() throws Throwable { assertEquals(9, Reflection.customForm()); }
}
