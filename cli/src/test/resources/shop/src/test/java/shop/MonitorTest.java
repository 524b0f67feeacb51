package shop;

import static org.junit.Assert.assertFalse;

import java.lang.management.ManagementFactory;
import org.junit.Test;

public class MonitorTest {
  /** Without the agent it passes, if it gets all that its build gives it. */
  @Test
  public void runsUnwatched() {
    assertFalse(System.getProperty("shop.flag").isEmpty());
    assertFalse(System.getProperty("shop.property").isEmpty());
    assertFalse(System.getenv(System.getProperty("shop.variable", "SHOP_VARIABLE")).isEmpty());
    assertFalse(Monitor.isWatched(ManagementFactory.getRuntimeMXBean().getInputArguments()));
  }
}
