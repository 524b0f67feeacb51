import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import app.Point;
import app.Work;
import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.BeforeClass;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

public class Cases {
  @FixMethodOrder(MethodSorters.NAME_ASCENDING)
  public static class Deadly {
    static final List<long[]> LEAK = new ArrayList<>();

    @Test public void t1First() { assertEquals(1, Work.a()); }

    @Test public void t2Loops() { Work.spin(0); }

    @Test public void t2PrintsForEver() {
      while (true) {
        System.out.println("The same line, again and again and again.");
      }
    }

    @Test public void t3Exits() { System.exit(Work.b()); }

    @Test public void t4Halts() { Runtime.getRuntime().halt(7); }

    @Test public void t5FillsTheHeap() {
      Work.b();
      while (true) {
        LEAK.add(new long[100_000]);
      }
    }

    @Test public void t6Last() { assertEquals(3, new long[3_000_000].length / 1_000_000 * Work.a()); }
  }

  public static class DeadlyFixture {
    @BeforeClass public static void fixture() { System.exit(Work.fixture()); }

    @Test public void neverRuns() {}
  }

  @FixMethodOrder(MethodSorters.NAME_ASCENDING)
  public static class Awkward {
    static final Semaphore GO = new Semaphore(0);
    static final Semaphore DONE = new Semaphore(0);
    static int shared;

    @Test public void t1SetsState() { shared = Work.a(); }

    @Test public void t2NeedsState() { assertEquals(1, shared); }

    @Test public void t3LeavesAThread() throws Exception {
      Thread thread = new Thread(() -> {
        DONE.release();
        GO.acquireUninterruptibly();
        Work.c();
        DONE.release();
      });
      thread.start();
      DONE.acquire();
    }

    @Test public void t4MeetsThatThread() throws Exception {
      GO.release();
      DONE.acquire();
      assertEquals(2, Work.b());
    }

    @Test public void t5Floods() {
      byte[] noise = new byte[1 << 16];
      java.util.Arrays.fill(noise, (byte) 'x');
      for (int i = 0; i < 1000; i++) {
        System.out.write(noise, 0, noise.length);
      }
    }

    @Test public void t6Reflects() {
      assertEquals(1, Point.class.getDeclaredFields().length);
      assertEquals(1, Point.class.getDeclaredMethods().length);
      assertEquals(1, Point.class.getInterfaces().length);
      assertEquals(Long.getLong("point.uid").longValue(), ObjectStreamClass.lookup(Point.class).getSerialVersionUID());
      assertTrue(getClass().getClassLoader() == ClassLoader.getSystemClassLoader());
    }

    @Test public void t7FailsOnNothing() { assertEquals(1, 2); }

    @Test public void t8Größe() throws Exception { assertEquals(-1, System.in.read()); }

    @Test public void t9Recurses() { assertEquals(9000, Work.depth(9000, new int[] {1})); }
  }
}
