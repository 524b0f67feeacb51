import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import app.Work;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.ValueSource;

class Cases {
  static class Plain {
    final int state = Work.created();

    @BeforeAll static void fixture() { Work.fixture(); }

    @BeforeEach void before() { Work.before(); }

    @AfterEach void after() { Work.after(); }

    @Test void passes() { assertEquals(1, Work.a()); }

    @Test void fails() { assertEquals(1, Work.b()); }

    @Test void assumes() { Assumptions.assumeTrue(false); }

    @Disabled @Test void ignored() {}
  }

  interface Contract {
    @Test default void inherited() { assertEquals(3, Work.c()); }
  }

  static class Child implements Contract {}

  static class Outer {
    @Nested class Inner {
      @Test void nested() { assertEquals(1, Work.a()); }
    }
  }

  static class Many {
    @ParameterizedTest @ValueSource(ints = {1, 2}) void picks(int n) { assertEquals(1, Work.pick(n)); }

    @RepeatedTest(2) void repeats() { assertEquals(3, Work.c()); }

    @TestFactory Stream<DynamicNode> made() {
      return Stream.of(
          dynamicTest("one", () -> assertEquals(1, Work.a())),
          dynamicContainer("more", Stream.of(dynamicTest("two", () -> assertEquals(2, Work.b())))));
    }
  }

  @ParameterizedClass
  @ValueSource(ints = {1, 2})
  static class Each {
    @Parameter int n;

    @Test void picks() { assertEquals(1, Work.pick(n)); }
  }

  static class BrokenFixture {
    @BeforeAll static void fixture() { assertEquals(1, Work.fixture()); }

    @Test void neverRuns() {}
  }

  @Execution(ExecutionMode.CONCURRENT)
  static class Parallel {
    static final CyclicBarrier BOTH = new CyclicBarrier(2);

    @Test void left() throws Exception { together(1); }

    @Test void right() throws Exception { together(2); }

    private void together(int n) throws Exception {
      BOTH.await(30, TimeUnit.SECONDS);
      assertEquals(n, Work.pick(n));
      BOTH.await(30, TimeUnit.SECONDS);
    }
  }

  @Isolated
  static class Deadly {
    @ParameterizedTest @ValueSource(ints = {1, 2, 3}) void exits(int n) {
      if (Work.pick(n) == 2) {
        System.exit(3);
      }
    }
  }
}
