import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import app.Work;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.Suite;

public class Cases {
  @Suite
  @SelectClasses({Three.class, Four.class, Five.class})
  public static class All {}

  public static class RunsTests {
    public static class Sample {
      @org.junit.jupiter.api.Test void fails() { org.junit.Assert.assertEquals(0, Work.c()); }
    }

    @org.junit.jupiter.api.Test void outer() {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      LauncherFactory.create().execute(request().selectors(selectClass(Sample.class)).build(), listener);
      org.junit.Assert.assertEquals(1, listener.getSummary().getTestsFailedCount());
    }
  }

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
