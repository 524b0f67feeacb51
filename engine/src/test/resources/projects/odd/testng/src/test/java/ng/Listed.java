package ng;

import core.Sums;
import org.testng.annotations.*;

public class Listed {
  @Parameters("n") @Test public void picks(int n) { org.testng.Assert.assertEquals(n == 1 ? Sums.one() : Sums.two(), 1); }
}
