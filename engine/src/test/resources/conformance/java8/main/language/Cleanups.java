package language;

/** Try-with-resources, multi-catch, and the exceptions that the JVM raises. */
public final class Cleanups {
    static final class Resource implements AutoCloseable {
        int closed;
        boolean broken;

        @Override
        public void close() {
            closed += 2;                                  // in(closed, closedOnThrow) out(resourceResult)
            if (broken) {                                 // in(suppressed)
                throw new IllegalStateException("close"); // in(suppressed)
            }
        }
    }

    static int closed() {
        Resource resource = new Resource();     // in(closed)
        try (Resource open = resource) {        // in(closed)
            int noise = 3;                      // irrelevant(closed)
        }
        return resource.closed;                 // in(closed)
    }

    static int resourceResult(int x) {
        try (Resource open = new Resource()) {
            return x * 2;                       // in(resourceResult)
        }
    }

    static int closedOnThrow(int x) {
        Resource resource = new Resource();     // in(closedOnThrow)
        int zero = x - 1;                       // in(closedOnThrow)
        try (Resource open = resource) {
            return 5 / zero;                    // in(closedOnThrow)
        } catch (ArithmeticException e) {
            return resource.closed;             // in(closedOnThrow)
        }
    }

    static int suppressed() {
        Resource resource = new Resource();       // in(suppressed)
        resource.broken = true;                   // in(suppressed)
        try (Resource open = resource) {
            throw new IllegalArgumentException(); // in(suppressed)
        } catch (IllegalArgumentException e) {
            return e.getSuppressed().length;      // in(suppressed)
        }
    }

    static String message(int x) {
        String text = "code " + x;                 // in(message)
        try {
            throw new IllegalStateException(text); // in(message)
        } catch (IllegalArgumentException | IllegalStateException e) {
            return e.getMessage();                 // in(message)
        }
    }

    static void wrapped(String text) {
        String digits = text.trim();            // in(failsWrapped)
        try {
            Integer.parseInt(digits);           // in(failsWrapped)
        } catch (NumberFormatException e) {
            throw new IllegalStateException(e); // in(failsWrapped)
        }
    }

    static int badCast(boolean text) {
        Object value = text ? "a" : Integer.valueOf(1); // in(failsCast)
        int noise = 1;                                  // irrelevant(failsCast)
        Integer number = (Integer) value;               // in(failsCast)
        return number + noise;                          // absent(failsCast)
    }

    static void badIndex(int n) {
        int size = n + 1;                       // in(failsIndex)
        int[] cells = new int[size];            // in(failsIndex)
        int index = n * 3;                      // in(failsIndex)
        cells[index] = 1;                       // in(failsIndex)
    }

    static void badStore() {
        Object[] cells = new String[1];         // in(failsStore)
        Object value = Integer.valueOf(3);      // in(failsStore)
        cells[0] = value;                       // in(failsStore)
    }

    static int badSize(int n) {
        int size = n - 5;                       // in(failsSize)
        return new int[size].length;            // in(failsSize)
    }

    static int unboxed() {
        Integer[] cells = new Integer[1];       // in(failsUnboxing)
        Integer missing = cells[0];             // in(failsUnboxing)
        return missing;                         // in(failsUnboxing)
    }

    static void nullLock(boolean known) {
        Object lock = known ? new Object() : null; // in(failsLock)
        synchronized (lock) {                      // in(failsLock)
            lock.notify();                         // absent(failsLock)
        }
    }

    static void nullField(boolean known) {
        Resource resource = known ? new Resource() : null; // in(failsField)
        resource.closed = 1;                               // in(failsField)
    }

    static int writtenBeforeThrow(int x) {
        int stage = 0;                          // out(writtenBeforeThrow)
        int zero = x - 1;                       // in(writtenBeforeThrow)
        try {
            stage = 1;                          // in(writtenBeforeThrow)
            stage = 7 / zero;                   // in(writtenBeforeThrow)
            stage = 3;                          // absent(writtenBeforeThrow)
        } catch (ArithmeticException e) {
            return stage;                       // in(writtenBeforeThrow)
        }
        return -1;
    }

    static int skippedByThrow(int x) {
        int result = 1;                         // in(skippedByThrow)
        int zero = x - 1;                       // kept(skippedByThrow)
        try {
            result = 7 / zero;                  // kept(skippedByThrow)
        } catch (ArithmeticException e) {
            x = 0;
        }
        return result;                          // in(skippedByThrow)
    }
}
