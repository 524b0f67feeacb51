package state;

import static org.junit.Assert.assertEquals;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.AfterClass;
import org.junit.Test;

public class ThreadsTest {
    private static final ExecutorService POOL = Executors.newSingleThreadExecutor();

    @AfterClass public static void stop() { POOL.shutdown(); }

    @Test public void sharedPool() throws Exception { assertEquals(4, Threads.future(POOL, 1)); }
    @Test public void sharedPoolAgain() throws Exception { assertEquals(6, Threads.future(POOL, 2)); }
    @Test public void failsInTask() throws Exception { Threads.failedTask(POOL, 1); }
    @Test public void latch() throws Exception { assertEquals(6, Threads.latch(1)); }
    @Test public void stages() throws Exception { assertEquals(5, Threads.stages(1)); }
    @Test public void parallelStream() throws Exception { assertEquals(9900, Threads.parallelStream(1)); }
    @Test public void queue() throws Exception { assertEquals(5, Threads.queue(1)); }
    @Test public void subclass() throws Exception { assertEquals(5, Threads.subclass()); }
    @Test public void pingPong() throws Exception { assertEquals(22, Threads.pingPong()); }
    @Test public void atomic() throws Exception { assertEquals(2, Threads.atomic(1)); }
    @Test public void threadLocal() throws Exception { assertEquals(2, Threads.threadLocal(1)); }
    @Test public void forkJoin() throws Exception { assertEquals(8, Threads.forkJoin(3)); }

    @Test
    public void future() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        assertEquals(4, Threads.future(pool, 1));
        pool.shutdown();
    }
}
