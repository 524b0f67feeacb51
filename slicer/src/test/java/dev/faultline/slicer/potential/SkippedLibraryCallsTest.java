package dev.faultline.slicer.potential;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** A library call that a branch skipped could have done all that one which ran can do. */
public class SkippedLibraryCallsTest {
  @Test
  public void aTerminalOperation() {
    Snippet.of(
            """
            static int total;
            static int run(int n) {
              Stream<Integer> charged = Stream.of(1).peek(cents -> total += cents);
              if (n > 3)  // relevant
                charged.toList();
              return total;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aStepOfAStreamsIterator() {
    Snippet.of(
            """
            static int total;
            static int run(int n) {
              Iterator<Integer> each = Stream.of(1).peek(cents -> total += cents).iterator();
              if (n > 3)  // relevant
                each.hasNext();
              return total;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void anotherChangeDoesNotRunAStream() {
    Snippet.of(
            """
            static int total;
            static int run(int n) {
              Stream<Integer> charged = Stream.of(1).peek(cents -> total += cents);
              BitSet seen = new BitSet();
              if (n > 3)  // irrelevant
                seen.set(1);
              return total;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aTaskThatAFixtureMade() {
    Snippet.of(
            """
            static int total;
            static final FutureTask<Integer> TASK = new FutureTask<>(() -> ++total);
            static int run(int n) {
              if (n > 3)  // relevant
                TASK.run();
              return total;
            }""")
        .fixture("", "run(0);")
        .fails("assertEquals(1, run(3));");
  }

  @Test
  public void aCompareAndSetThroughAHandle() {
    Snippet.of(
            """
            volatile int state;
            static int run(int n) throws Exception {
              var handle = java.lang.invoke.MethodHandles.lookup().findVarHandle(Code.class, "state", int.class);
              Code gate = new Code();
              if (n > 3)  // relevant
                handle.compareAndSet(gate, 0, 1);
              return gate.state;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aFieldUpdater() {
    Snippet.of(
            """
            volatile int state;
            static final AtomicIntegerFieldUpdater<Code> STATE = AtomicIntegerFieldUpdater.newUpdater(Code.class, "state");
            void open() { STATE.incrementAndGet(this); }
            static int run(int n) {
              Code gate = new Code();
              if (n > 3)  // relevant
                gate.open();
              return gate.state;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aStaticFieldByReflection() {
    Snippet.of(
            """
            static int level;
            static int run(int n) throws Exception {
              if (n > 3)  // relevant
                Code.class.getDeclaredField("level").setInt(null, 1);
              return level;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aMethodByReflection() {
    Snippet.of(
            """
            int level;
            public void raise() { level++; }
            static int run(int n) throws Exception {
              Code it = new Code();
              if (n > 3)  // relevant
                Code.class.getMethod("raise").invoke(it);
              return it.level;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aFunctionThatWasMadeEarlier() {
    Snippet.of(
            """
            static int loads;
            static int run(int n) {
              Function<String, Integer> load = key -> ++loads;
              if (n > 3)  // relevant
                Optional.of("a").map(load);
              return loads;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aFunctionThatIsNotTheLastArgument() {
    Snippet.of(
            """
            static int loads;
            static int run(int n) {
              Supplier<Integer> load = () -> ++loads;
              if (n > 3)  // relevant
                CompletableFuture.supplyAsync(load, Runnable::run);
              return loads;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aChangeThroughAnArgumentsOwnMethods() {
    Snippet.of(
            """
            static class Counted extends AbstractCollection<String> {
              int size;
              public boolean add(String s) { size++; return true; }
              public int size() { return size; }
              public Iterator<String> iterator() { return null; }
            }
            static int run(int n) {
              Counted all = new Counted();
              if (n > 3)  // relevant
                Collections.addAll(all, "a");
              return all.size;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void anInheritedMethodBehindAnInterface() {
    Snippet.of(
            """
            static class Sink extends Writer {
              int written;
              public void write(char[] text, int from, int length) { written += length; }
              public void flush() {}
              public void close() {}
            }
            static int run(int n) throws Exception {
              Sink sink = new Sink();
              Appendable out = sink;
              if (n > 3)  // relevant
                out.append("a");
              return sink.written;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aLibraryThatFillsAnObject() {
    Snippet.of(
            """
            public int level;
            static int run(int n) throws Exception {
              Code it = new Code();
              if (n > 3)  // relevant
                new com.fasterxml.jackson.databind.ObjectMapper().updateValue(it, Map.of("level", 1));
              return it.level;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aCallThatWouldHaveMovedAStubOn() {
    Snippet.of(
            """
            public static class Feed { public int next() { return 0; } }
            static int run(Feed feed, int n) {
              if (n > 3)  // relevant
                feed.next();
              return feed.next();
            }""")
        .using("org.mockito.Mockito")
        .fails(
            "Feed f = mock(Feed.class); when(f.next()).thenReturn(0, 1); assertEquals(1, run(f, 3));");
  }

  @Test
  public void anArgumentThatKeptAnAnswerFromRunning() {
    Snippet.of(
            """
            public interface Sink { void put(int key); }
            static int taken;
            static void run(Sink sink, int n) {
              int key = n + 1;  // relevant
              sink.put(key);
            }""")
        .using("org.mockito.Mockito")
        .fails(
            "Sink s = mock(Sink.class); doAnswer(call -> ++taken).when(s).put(3);"
                + " run(s, 3); assertEquals(1, taken);");
  }
}
