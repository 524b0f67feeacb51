package criteria;

import static org.hamcrest.CoreMatchers.is;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.fail;

import java.util.Arrays;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ErrorCollector;
import org.junit.rules.ExpectedException;

public class FourTest {
    @Rule public final ExpectedException thrown = ExpectedException.none();
    @Rule public final ErrorCollector errors = new ErrorCollector();

    @Test public void javaAssert() { assert Four.one() == 1; }
    @Test public void failsJavaAssert() { assert Four.one() == 2; }
    @Test public void guardedThrow() { if (Four.one() != 1) { throw new IllegalStateException(); } }
    @Test public void failsGuard() { if (Four.one() == 1) { fail("no"); } }
    @Test public void collected() { errors.checkThat(Four.one(), is(1)); errors.checkThat(Four.two(), is(2)); }
    @Test public void unchecked() { Four.one(); assertEquals(2, Four.two()); }
    @Test public void delta() { assertEquals(2.0, Four.two(), 0.1); }
    @Test public void stringValue() { assertEquals("context", Four.describe()); }
    @Test public void stringMessage() { assertEquals(Four.describe(), "1", "" + Four.one()); }
    @Test public void list() { assertEquals(Arrays.asList(3), Four.list()); }
    @Test public void nestedArrays() { assertArrayEquals(new int[][] {{5}}, Four.grid()); }
    @Test public void isNull() { assertNull(Four.nothing(1)); }
    @Test public void failsNotNull() { assertNotNull(Four.nothing(1)); }
    @Test public void rule() { thrown.expect(IllegalArgumentException.class); Four.require(-1); }
    @Test public void failsRule() { thrown.expect(IllegalArgumentException.class); Four.require(1); }
    @Test public void failsAssertThrows() { assertThrows(RuntimeException.class, () -> Four.require(1)); }

    @Test(expected = IllegalArgumentException.class)
    public void failsExpected() {
        Four.require(1);
    }

    @Test(expected = NumberFormatException.class)
    public void failsLibraryDidNotThrow() {
        Four.parse(" 1");
    }

    @Test(expected = ArrayIndexOutOfBoundsException.class)
    public void failsJvmDidNotThrow() {
        Four.store(1);
    }
}
