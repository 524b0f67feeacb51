package p;

public class NgTest {
  @org.testng.annotations.Test public void runsOnce() { org.testng.Assert.assertEquals(Names.key("a"), "a"); }
}
