package core;

public class OldTest {
  @org.junit.Test public void passes() { org.junit.Assert.assertEquals(1, Sums.one()); }
}
