package app;

public class ReleaseTest {
  @org.junit.Test
  public void newest() {
    org.junit.Assert.assertEquals(11, Release.number());
  }
}
