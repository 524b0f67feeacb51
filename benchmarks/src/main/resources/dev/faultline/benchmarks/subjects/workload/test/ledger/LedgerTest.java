package ledger;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public final class LedgerTest {
  @Parameterized.Parameter public int postings;

  @Parameterized.Parameters
  public static Object[] sizes() {
    Object[] sizes = new Object[Integer.getInteger("ledger.tests")];
    java.util.Arrays.fill(sizes, Integer.getInteger("ledger.postings"));
    return sizes;
  }

  @Test
  public void balances() {
    assertEquals(0, new Ledger().applyAsInt(postings));
  }
}
