package deadly;

import core.Sums;
import org.junit.*;

public class AllocatingTest {
  @Test public void runsOutOfMemory() { Assert.assertNotNull(new long[Sums.two() << 26]); }
}
