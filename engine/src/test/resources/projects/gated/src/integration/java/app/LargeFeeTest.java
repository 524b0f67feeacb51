package app;

public class LargeFeeTest {
  @org.junit.Test
  public void charges() {
    org.junit.Assert.assertEquals(2, Fee.of(true));
  }
}
