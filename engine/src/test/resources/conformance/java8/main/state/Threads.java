package state;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Values that pass through other threads. */
public final class Threads {
    private static final ThreadLocal<Integer> LOCAL = new ThreadLocal<>();

    private int value;

    static int future(ExecutorService pool, int x) throws Exception {
        int input = x + 1;                          // in(future, sharedPool, sharedPoolAgain)
        Callable<Integer> task = () -> {
            int noise = input * 9;                  // irrelevant(future, sharedPool, sharedPoolAgain)
            return input * 2;                       // in(future, sharedPool, sharedPoolAgain)
        };
        Future<Integer> result = pool.submit(task); // in(future, sharedPool, sharedPoolAgain)
        return result.get();                        // in(future, sharedPool, sharedPoolAgain)
    }

    static int failedTask(ExecutorService pool, int x) throws Exception {
        int zero = x - 1;                       // in(failsInTask)
        Callable<Integer> task = () -> {
            return 4 / zero;                    // in(failsInTask)
        };
        return pool.submit(task).get();         // in(failsInTask)
    }

    static int latch(int x) throws Exception {
        Threads box = new Threads();            // in(latch)
        CountDownLatch done = new CountDownLatch(1);
        ExecutorService pool = Executors.newSingleThreadExecutor();
        box.value = x + 1;                      // in(latch)
        pool.execute(() -> {
            box.value *= 3;                     // in(latch)
            done.countDown();
        });
        done.await();
        pool.shutdown();
        return box.value;                       // in(latch)
    }

    static int stages(int x) {
        int input = x + 1;                      // in(stages)
        CompletableFuture<Integer> first = CompletableFuture.supplyAsync(() -> twice(input)); // in(stages)
        CompletableFuture<Integer> second = first.thenApplyAsync(Threads::successor); // in(stages)
        return second.join();                   // in(stages)
    }

    private static int twice(int value) {
        return value * 2;                       // in(stages, parallelStream)
    }

    private static int successor(int value) {
        return value + 1;                       // in(stages)
    }

    static int parallelStream(int x) {
        int count = x * 100;                    // in(parallelStream)
        int noise = x + 1;                      // irrelevant(parallelStream)
        return IntStream.range(0, count).parallel().map(Threads::twice).sum(); // in(parallelStream)
    }

    static int queue(int x) throws InterruptedException {
        BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1); // in(queue)
        new Thread(() -> {
            int made = x * 5;                                       // in(queue)
            queue.add(made);                                        // in(queue)
        }).start();
        return queue.take();                                        // in(queue)
    }

    static final class Worker extends Thread {
        int input;
        int output;

        @Override
        public void run() {
            output = input + 1;                 // in(subclass)
        }
    }

    static int subclass() throws InterruptedException {
        Worker worker = new Worker();           // in(subclass)
        worker.input = 4;                       // in(subclass)
        worker.start();                         // kept(subclass)
        worker.join();
        return worker.output;                   // in(subclass)
    }

    static int pingPong() throws InterruptedException {
        Threads box = new Threads();            // in(pingPong)
        Thread other = new Thread(() -> {
            synchronized (box) {
                box.value += 10;                // in(pingPong)
                box.notifyAll();
            }
        });
        synchronized (box) {
            other.start();
            box.value = 1;                      // in(pingPong)
            while (box.value == 1) {
                box.wait();
            }
            box.value *= 2;                     // in(pingPong)
        }
        return box.value;                       // in(pingPong)
    }

    static int atomic(int x) throws InterruptedException {
        AtomicInteger total = new AtomicInteger(); // in(atomic)
        Thread other = new Thread(() -> {
            total.addAndGet(x + 1);                // in(atomic)
        });
        other.start();
        other.join();
        return total.get();                        // in(atomic)
    }

    static int threadLocal(int x) {
        LOCAL.set(x + 1);                       // in(threadLocal)
        return LOCAL.get();                     // in(threadLocal)
    }

    static final class Leaves extends RecursiveTask<Integer> {
        private final int depth;

        Leaves(int depth) {
            this.depth = depth;                 // in(forkJoin)
        }

        @Override
        protected Integer compute() {
            if (depth == 0) {                                     // in(forkJoin)
                return 1;                                         // in(forkJoin)
            }
            Leaves left = new Leaves(depth - 1);                  // in(forkJoin)
            left.fork();
            return new Leaves(depth - 1).compute() + left.join(); // in(forkJoin)
        }
    }

    static int forkJoin(int depth) {
        return ForkJoinPool.commonPool().invoke(new Leaves(depth)); // in(forkJoin)
    }
}
