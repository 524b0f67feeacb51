import app.Work;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

public class Cases {
  @Suite
  @SelectClasses({Three.class, Four.class, Five.class})
  public static class All {}

  public static class Three extends junit.framework.TestCase {
    public void testOld() { assertEquals(1, Work.a()); }
  }

  public static class Four {
    @org.junit.Test public void fails() { org.junit.Assert.assertEquals(1, Work.b()); }

    @org.junit.Ignore @org.junit.Test public void ignored() {}
  }

  public static class Five {
    @org.junit.jupiter.api.Test void passes() { org.junit.Assert.assertEquals(3, Work.c()); }

    @org.junit.jupiter.api.Disabled @org.junit.jupiter.api.Test void ignored() {}
  }
}
