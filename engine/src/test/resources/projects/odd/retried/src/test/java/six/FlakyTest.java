package six;

import core.Sums;
import org.junit.jupiter.api.*;

class FlakyTest {
  static int attempts;

  @Test void flaky() { Assertions.assertEquals(2, ++attempts == 1 ? Sums.one() : Sums.two()); }
}
