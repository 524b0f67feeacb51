package dev.faultline.slicer.potential;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** A branch whose other side would have had a library, or an interface, run some code. */
public class CallbacksNeverRunTest {
  @Test
  public void aThreadThatWasNotStarted() {
    Snippet.of(
            """
            static volatile int v;
            static void f() throws Exception {
              Thread t = new Thread(() -> v = 1);
              boolean go = false;  // kept
              if (go) t.start();
              t.join();
            }""")
        .fails("f(); assertEquals(1, v);");
  }

  @Test
  public void aTaskThatWasNotSubmitted() {
    Snippet.of(
            """
            static volatile int v;
            static void f() throws Exception {
              Runnable r = () -> v = 1;
              ExecutorService e = Executors.newSingleThreadExecutor();
              boolean go = false;  // kept
              if (go) e.submit(r);
              e.shutdown();
              e.awaitTermination(1, TimeUnit.SECONDS);
            }""")
        .fails("f(); assertEquals(1, v);");
  }

  @Test
  public void aFutureThatWasNotCompleted() {
    Snippet.of(
            """
            static int out;
            static void run() {
              CompletableFuture<Integer> f = new CompletableFuture<>();
              f.thenAccept(v -> out = v);
              boolean ok = false;  // kept
              if (ok) f.complete(1);
            }""")
        .fails("run(); assertEquals(1, out);");
  }

  @Test
  public void aReferenceToALibrarysMethod() {
    Snippet.of(
            """
            static void each(List<Integer> l, Consumer<Integer> c) {
              for (int v : l)
                if (v > 5)  // kept
                  c.accept(v);
            }""")
        .fails(
            "List<Integer> got = new ArrayList<>(); each(List.of(1), got::add); assertEquals(1, got.size());");
  }

  @Test
  public void listenersThatWereNotRun() {
    Snippet.of(
            """
            static List<Runnable> ls = new ArrayList<>();
            static void set(int v) {
              if (v > 5)  // kept
                ls.forEach(Runnable::run);
            }""")
        .fails("int[] n = {0}; ls.add(() -> n[0]++); set(1); assertEquals(1, n[0]);");
  }

  @Test
  public void anEventThatWasNotFired() {
    Snippet.of(
            """
            static java.beans.PropertyChangeSupport s = new java.beans.PropertyChangeSupport("x");
            static void set(int v) {
              if (v > 5)  // kept
                s.firePropertyChange("a", 1, 2);
            }""")
        .fails(
            "int[] n = {0}; s.addPropertyChangeListener(e -> n[0]++); set(1); assertEquals(1, n[0]);");
  }

  @Test
  public void aSinkBehindABuffer() {
    Snippet.of(
            """
            static class W extends Writer {
              int n;
              public void write(char[] c, int o, int l) {
                n += l;
              }
              public void flush() {
              }
              public void close() {
              }
            }
            static void run(W w) throws Exception {
              int size = 100;  // kept
              BufferedWriter b = new BufferedWriter(w, size);
              b.write("abcdef");
            }""")
        .fails("W w = new W(); run(w); assertEquals(6, w.n);");
  }

  @Test
  public void anInheritedMethodThatCallsTheClassesOwn() {
    Snippet.of(
            """
            static class L extends AbstractList<Integer> {
              int n;
              public Integer get(int i) {
                return 0;
              }
              public int size() {
                return n;
              }
              public boolean add(Integer v) {
                n++;
                return true;
              }
            }
            static void f(L l, int v) {
              if (v > 1)  // kept
                l.addAll(List.of(1));
            }""")
        .fails("L l = new L(); f(l, 1); assertEquals(1, l.n);");
  }

  @Test
  public void anotherStrategyThatWouldHaveCalledAMock() {
    Snippet.of(
            """
            public interface Sink {
              void put();
            }
            interface S {
              void go(Sink s);
            }
            static S real() {
              return Sink::put;
            }
            static S pick() {
              return s -> {  // kept
              };
            }""")
        .using("org.mockito.Mockito")
        .fails("Sink a = mock(Sink.class); pick().go(a); verify(a).put();");
  }
}
