package ng;

public class UnlistedTest {
  @org.testng.annotations.Test
  public void top() {}
}
