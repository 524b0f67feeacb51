import static org.junit.jupiter.api.Assertions.assertEquals;

import app.Work;
import org.junit.jupiter.api.*;

class Cases {
  static class Early {
    @BeforeAll static void fixture() {
      int value = Work.fixture();
      Turns.letTestsPass();
      assertEquals(1, value);
    }

    @Test void neverRuns() {}
  }

  static class Late {
    @AfterAll static void fixture() {
      int value = Work.after();
      Turns.letTestsPass();
      assertEquals(1, value);
    }

    @Test void passes() { assertEquals(3, Work.c()); }
  }

  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Busy {
    static int state;

    @BeforeAll static void fixture() { state = Work.created(); }

    @Test void first() { Turns.awaitFixtures(); assertEquals(1, Work.a() + state); }

    @Test void second() { assertEquals(2, Work.b()); Turns.release(); }
  }
}
