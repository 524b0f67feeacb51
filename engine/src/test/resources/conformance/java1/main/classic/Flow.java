package classic;

/** Finally, monitors, switches and loops that are left in the middle. */
public final class Flow {
    private int count;

    static int finallyWrites(int x) {
        int result = 0;                         // out(testFinallyWrites)
        try {
            result = x + 1;                     // in(testFinallyWrites)
        } finally {
            result *= 2;                        // in(testFinallyWrites)
        }
        return result;                          // in(testFinallyWrites)
    }

    static int finallyAfterReturn(int x) {
        int result = x + 1;                     // in(testFinallyAfterReturn)
        try {
            return result;                      // in(testFinallyAfterReturn)
        } finally {
            result = 99;                        // out(testFinallyAfterReturn)
        }
    }

    static int finallyOnThrow(int x) {
        int cleaned = 0;                        // out(testFinallyOnThrow)
        int zero = x - 1;                       // in(testFinallyOnThrow)
        try {
            try {
                x = 3 / zero;                   // in(testFinallyOnThrow)
            } finally {
                cleaned = 5;                    // in(testFinallyOnThrow)
            }
        } catch (ArithmeticException e) {
            return cleaned;                     // in(testFinallyOnThrow)
        }
        return -1;                              // absent(testFinallyOnThrow)
    }

    synchronized void add(int amount) {
        count += amount;                        // in(testMonitors)
    }

    static int monitors(int x) {
        Flow flow = new Flow();                 // in(testMonitors)
        int noise = x * 5;                      // irrelevant(testMonitors)
        synchronized (flow) {
            flow.add(x);                        // in(testMonitors)
        }
        return flow.count;                      // in(testMonitors)
    }

    static int throwInMonitor(int x) {
        Object lock = new Object();
        int zero = x - 1;                       // in(testThrowInMonitor)
        try {
            synchronized (lock) {
                return 3 / zero;                // in(testThrowInMonitor)
            }
        } catch (ArithmeticException e) {
            return -1;                          // in(testThrowInMonitor)
        }
    }

    static int fallThrough(int x) {
        int sum = 0;                            // in(testFallThrough)
        int key = x * 100;                      // in(testFallThrough)
        switch (key) {                          // in(testFallThrough)
            case 1:
                sum += 1;                       // absent(testFallThrough)
            case 100:
                sum += 2;                       // in(testFallThrough)
            case 10000:
                sum += 4;                       // in(testFallThrough)
                break;
            default:
                sum += 8;                       // absent(testFallThrough)
        }
        return sum;                             // in(testFallThrough)
    }

    static int labelled(int x) {
        int wanted = x + 3;                     // in(testLabelled)
        int steps = 0;                          // in(testLabelled)
        outer:
        for (int i = 0; i < 5; i++) {           // in(testLabelled)
            for (int j = 0; j < 3; j++) {       // in(testLabelled)
                if (i * 3 + j == wanted) {      // in(testLabelled)
                    break outer;
                }
                steps++;                        // in(testLabelled)
            }
        }
        return steps;                           // in(testLabelled)
    }

    static int doWhile(int x) {
        int limit = x * 4;                      // in(testDoWhile)
        int value = 1;                          // in(testDoWhile)
        do {
            value *= 2;                         // in(testDoWhile)
        } while (value < limit);                // in(testDoWhile)
        return value;                           // in(testDoWhile)
    }

    /** The loop has no exit but an exception from a callee. */
    void forever(int step) {
        int noise = step * 2;                   // irrelevant(testLoopWithoutExit)
        while (true) {
            if (step > 0) {                     // in(testLoopWithoutExit)
                count += step;                  // in(testLoopWithoutExit)
            }
            stopAt(3);                          // in(testLoopWithoutExit)
        }
    }

    private void stopAt(int limit) {
        if (count >= limit) {                   // in(testLoopWithoutExit)
            throw new IllegalStateException();  // in(testLoopWithoutExit)
        }
    }

    static int loopWithoutExit() {
        Flow flow = new Flow();                 // in(testLoopWithoutExit)
        try {
            flow.forever(1);                    // in(testLoopWithoutExit)
        } catch (IllegalStateException e) {
            return flow.count;                  // in(testLoopWithoutExit)
        }
        return -1;
    }

    static String classLiteral() {
        Class type = Flow.class;                // in(testClassLiteral)
        return type.getName();                  // in(testClassLiteral)
    }
}
