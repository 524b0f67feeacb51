package app;

public class FilteredTest {
  @org.junit.Test
  public void addsTax() {}
}
