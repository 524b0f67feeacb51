package deadly;

import core.Sums;
import kit.Checks;
import org.junit.*;

@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
public class DeadlyTest {
  @Test public void t1UsesTheKit() { Sums.two(); Checks.isOne(Sums.one()); }

  @Test public void t2Halts() { Runtime.getRuntime().halt(3); }

  @Test public void t3IsLost() {}
}
