package criteria;

/** An exception that ends a test before its instance exists. */
public final class Construction {
    static int share(int x) {
        int noise = x + 1;                      // irrelevant(failsInSuperclass)
        int zero = x - 1;                       // in(failsInSuperclass)
        return 6 / zero;                        // in(failsInSuperclass)
    }
}
