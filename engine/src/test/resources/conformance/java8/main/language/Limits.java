package language;

/** Tests that exhaust the stack or their time. Their rows may be approximate. */
public final class Limits {
    static int descend(int n, int step) {
        if (n == 0) {                           // kept(failsOverflow, caughtOverflow)
            return 0;                           // absent(failsOverflow, caughtOverflow)
        }
        int next = n + step;                    // kept(failsOverflow, caughtOverflow)
        return 1 + descend(next, step);         // kept(failsOverflow, caughtOverflow)
    }

    static int caughtOverflow(int x) {
        int step = x - 1;                       // kept(caughtOverflow)
        try {
            return descend(1, step);            // kept(caughtOverflow)
        } catch (StackOverflowError e) {
            return -1;                          // in(caughtOverflow)
        }
    }

    static int waitFor(int x) throws InterruptedException {
        int goal = x * 2 + 1;                   // in(failsTimeout)
        int at = 0;                             // in(failsTimeout)
        while (at != goal) {                    // in(failsTimeout)
            Thread.sleep(at == 0 ? 0 : 60000);
            at += 2;                            // in(failsTimeout)
        }
        return at;                              // absent(failsTimeout)
    }
}
