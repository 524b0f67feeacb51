package app;

import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class HostileIT {
  @Test void t1Passes() { Assertions.assertEquals(3, core.Prices.fee()); }

  @Test void t2Sleeps() throws Exception { Thread.sleep(600_000); }

  @Test void t3Exits() { System.exit(1); }

  @Test void t4Lost() {}
}
