package criteria;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertThrows;

import java.util.Arrays;
import org.testng.annotations.Test;
import org.testng.asserts.SoftAssert;

public class NgTest {
    @Test public void message() { assertEquals(Ng.one(), 1, Ng.describe()); }
    @Test public void list() { assertEquals(Ng.list(), Arrays.asList(3)); }
    @Test public void thrown() { assertThrows(IllegalArgumentException.class, () -> Ng.require(-1)); }

    @Test
    public void soft() {
        SoftAssert softly = new SoftAssert();
        softly.assertEquals(Ng.one(), 1);
        softly.assertEquals(Ng.two(), 2);
        softly.assertAll();
    }

    @Test(timeOut = 60_000)
    public void onOtherThread() {
        assertEquals(Ng.one(), 1);
    }

    @Test(expectedExceptions = IllegalArgumentException.class)
    public void expected() {
        Ng.require(-1);
    }

    @Test(expectedExceptions = IllegalArgumentException.class)
    public void failsExpected() {
        Ng.require(1);
    }
}
