package untraced;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;

public class ViewsTest {
    @Test public void subList() throws Exception { assertEquals(9, Views.subList()); }
    @Test public void unmodifiable() throws Exception { assertEquals(7, Views.unmodifiable()); }
    @Test public void arrayBehindList() throws Exception { assertEquals("c", Views.arrayBehindList()); }
    @Test public void listOverArray() throws Exception { assertEquals("c", Views.listOverArray()); }
    @Test public void keySet() throws Exception { assertFalse(Views.keySet()); }
    @Test public void entry() throws Exception { assertEquals(5, Views.entry()); }
    @Test public void headMap() throws Exception { assertEquals(1, Views.headMap()); }
    @Test public void listIterator() throws Exception { assertEquals("x", Views.listIterator()); }
    @Test public void writer() throws Exception { assertEquals("2", Views.writer(1)); }
    @Test public void dataStream() throws Exception { assertEquals(2, Views.dataStream(1)); }
    @Test public void readIntoBuffer() throws Exception { assertEquals(6, Views.readIntoBuffer()); }
    @Test public void reader() throws Exception { assertEquals("bc", Views.reader()); }
    @Test public void byteBuffer() throws Exception { assertEquals(2, Views.byteBuffer(1)); }
    @Test public void matcher() throws Exception { assertEquals("7", Views.matcher("7")); }
    @Test public void builderAlias() throws Exception { assertEquals("ab", Views.builderAlias()); }
    @Test public void nestedLists() throws Exception { assertEquals("{a=[4]}", Views.nestedLists()); }
}
