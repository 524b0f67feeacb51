package kit;

public class Checks {
  public static void isOne(int n) { org.junit.Assert.assertEquals(1, n); }
}
