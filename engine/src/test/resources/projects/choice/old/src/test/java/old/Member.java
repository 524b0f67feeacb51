package old;

public class Member extends junit.framework.TestCase {
  public void testTop() {}

  public void testOther() {}
}
