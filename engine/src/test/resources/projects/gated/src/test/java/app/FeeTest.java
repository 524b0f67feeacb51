package app;

public class FeeTest {
  @org.junit.Test
  public void charges() {
    org.junit.Assert.assertEquals(1, Fee.of(false));
  }
}
