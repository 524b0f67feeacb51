package dev.faultline.slicer.dependence;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

public class MockCallsTest {
  private static Snippet mocking(String code) {
    return Snippet.of(
            "public static class Sink { int size; Sink() {} Sink(int n) { size = n; } public void put(Object o) {}"
                + " public void log(int i) {} public int room() { return size; } public static void audit(int i) {} }"
                + code)
        .using("org.mockito.Mockito");
  }

  @Test
  public void aCallThatWasNeverMadeBlamesTheBranchesThatCouldHaveLedToIt() {
    mocking(
            """
            static void send(Sink sink) {
              sink.put(1);
            }
            static void run(Sink sink, int n) {
              if (n > 5) {  // irrelevant
                sink.log(n);
              }
              if (n > 2) {  // in
                send(sink);
              }
            }""")
        .fails("Sink sink = mock(Sink.class); run(sink, 2); verify(sink).put(1);")
        .isComplete();
  }

  @Test
  public void soDoesACallOnAnInterfaceOfTheJdk() {
    mocking(
            """
            static void run(Runnable done, int n) {
              if (n > 2) {  // in
                done.run();
              }
            }""")
        .fails("Runnable done = mock(Runnable.class); run(done, 2); verify(done).run();");
  }

  @Test
  public void aVerificationDependsOnTheCallsOfItsOwnMethod() {
    mocking(
            """
            static void run(Sink sink, int n) {
              int code = n + 1;  // in
              int noise = n * 9; // irrelevant
              sink.log(noise);   // out
              sink.put(code);    // in
            }""")
        .fails("Sink sink = mock(Sink.class); run(sink, 2); verify(sink).put(2);");
  }

  @Test
  public void anArgumentIsComparedAsItIsWhenVerified() {
    mocking(
            """
            static void run(Sink sink) {
              List<Integer> batch = new ArrayList<>(List.of(1));
              sink.put(batch);
              batch.clear();  // in
            }""")
        .fails("Sink sink = mock(Sink.class); run(sink); verify(sink).put(List.of(1));");
  }

  @Test
  public void aSpyRunsRealCodeAndRemembersItsCalls() {
    mocking(
            """
            static void run(Sink sink, int n) {
              int code = n + 1;  // in
              sink.log(code);    // in
            }""")
        .fails("Sink sink = spy(new Sink()); run(sink, 2); verify(sink).log(2);");
  }

  @Test
  public void aSpyHasTheFieldsOfWhatItCopies() {
    mocking(
            """
            static Sink make(int n) {
              int size = n + 1;  // in
              return new Sink(size);
            }""")
        .fails("assertEquals(2, spy(make(2)).room());");
  }

  @Test
  public void aStaticMockRemembersItsCallsAndMissesThoseNotMade() {
    String test =
        "try (var sink = mockStatic(Sink.class)) { run(%d); sink.verify(() -> Sink.audit(2)); }";
    String code =
        """
        static void run(int n) {
          int code = n + 1;  // %s
          if (n > 1) {       // in
            Sink.audit(code);
          }
        }""";
    mocking(code.formatted("in")).fails(test.formatted(2));
    mocking(code.formatted("irrelevant")).fails(test.formatted(1));
  }

  @Test
  public void anUnwantedCallIsInTheSlice() {
    mocking(
            """
            static void run(Sink sink, int n) {
              if (n > 1) {    // in
                sink.log(n);  // in
              }
            }""")
        .fails("Sink sink = mock(Sink.class); run(sink, 2); verifyNoInteractions(sink);");
  }

  @Test
  public void aStubbedAnswerDependsOnTheArgumentsThatChoseIt() {
    mocking(
            """
            static int ask(IntUnaryOperator prices, Sink sink, int n) {
              sink.log(n);      // irrelevant
              int key = n + 1;  // in
              return prices.applyAsInt(key);
            }""")
        .fails(
            "IntUnaryOperator prices = mock(IntUnaryOperator.class); when(prices.applyAsInt(2)).thenReturn(7);"
                + " assertEquals(7, ask(prices, mock(Sink.class), 2));");
  }

  @Test
  public void aFixturesStubIsInherited() {
    mocking(
            """
            static int capacity() {
              return 6;  // inherited
            }""")
        .fixture(
            "static Sink sink;",
            "sink = mock(Sink.class); when(sink.room()).thenReturn(capacity());")
        .fails("assertEquals(5, sink.room());");
  }

  @Test
  public void aCaptorKeepsWhatWasPassed() {
    mocking(
            """
            static void run(Sink sink, int n) {
              int code = n + 1;  // in
              sink.log(code);
            }""")
        .fails(
            "Sink sink = mock(Sink.class); run(sink, 2); var code = org.mockito.ArgumentCaptor.forClass(Integer.class);"
                + " verify(sink).log(code.capture()); assertEquals(2, (int) code.getValue());");
  }

  @Test
  public void anOrderOrACountThatIsWrong() {
    String code =
        """
        static void run(Sink sink, int n) {
          for (int i = 0; i <= n; i++) {  // in
            sink.log(1);                  // in
          }
          sink.put(1);
        }""";
    String run = "Sink sink = mock(Sink.class); run(sink, 2);";
    mocking(code).fails(run + "verify(sink, times(2)).log(1);");
    mocking(code).fails(run + "verify(sink).put(1); verifyNoMoreInteractions(sink);");
    mocking(code)
        .fails(
            run
                + "var order = inOrder(sink); order.verify(sink).put(1); order.verify(sink, times(3)).log(1);");
  }

  @Test
  public void anObjectWhoseConstructionIsMocked() {
    mocking(
            """
            static void run(int n) {
              int code = n + 1;  // in
              new Sink().log(code);
            }""")
        .fails(
            "try (var made = mockConstruction(Sink.class)) { run(2); verify(made.constructed().get(0)).log(2); }");
  }

  @Test
  public void aMatcherReadsTheFieldsOfAnArgument() {
    mocking(
            """
            static void run(Sink sink, int n) {
              int size = n + 1;  // in
              sink.put(new Sink(size));
            }""")
        .fails(
            "Sink sink = mock(Sink.class); run(sink, 2); verify(sink).put(argThat((Sink s) -> s.room() == 2));");
  }

  @Test
  public void aCallThatAnExceptionPrevented() {
    mocking(
            """
            static void run(Sink sink, String text) {
              try {
                String digits = text + "x";  // in
                Integer.parseInt(digits);
                sink.log(1);
              } catch (NumberFormatException e) {
                return;
              }
            }""")
        .fails("Sink sink = mock(Sink.class); run(sink, \"1\"); verify(sink).log(1);");
  }
}
