package state;

import java.util.HashMap;
import java.util.Map;

/** State from class initializers, class fixtures and earlier tests. The tests run by name. */
public final class Inherited {
    private static final Map<Integer, Integer> CACHE = new HashMap<>();
    private static Inherited lazy;
    private static int counter;

    private int size;
    private int spare;

    static int cached(int key) {
        Integer known = CACHE.get(key);         // in(b_readsCache)
        if (known == null) {                    // in(b_readsCache)
            known = key * 7;                    // in(a_fillsCache) inherited(b_readsCache)
            CACHE.put(key, known);              // inherited(b_readsCache)
        }
        return known;                           // in(a_fillsCache, b_readsCache)
    }

    static Inherited instance() {
        if (lazy == null) {
            lazy = new Inherited();             // inherited(d_readsSingleton)
            lazy.size = 3;                      // inherited(d_readsSingleton)
            lazy.spare = 4;                     // absent(d_readsSingleton)
        }
        return lazy;                            // in(d_readsSingleton)
    }

    int size() {
        return size;                            // in(d_readsSingleton)
    }

    static void reset(int start) {
        counter = start;                        // inherited(g_twoTestsBack)
    }

    static void bump() {
        counter++;                              // inherited(g_twoTestsBack)
    }

    static int counter() {
        return counter;                         // in(g_twoTestsBack)
    }

    static int half(int x) {
        return x / 2;                           // in(alsoRanHere) inherited(initializerChain)
    }

    static final class Low {
        static int limit = half(8);             // inherited(initializerChain, alsoRanHere)
        static int unused = 5;                  // absent(initializerChain, alsoRanHere)
    }

    static final class High {
        static int limit = Low.limit + 1;       // inherited(initializerChain)
    }

    static int alsoRanHere() {
        half(2);                                // out(alsoRanHere)
        return Low.limit;                       // in(alsoRanHere)
    }

    static final class Mode {
        static int level;

        static {
            boolean verbose = "x".isEmpty();    // inherited(initializerBranch)
            if (!verbose) {                     // inherited(initializerBranch)
                level = 2;                      // inherited(initializerBranch)
            }
        }
    }

    static final class Skipping {
        static int level;

        static {
            boolean verbose = "x".isEmpty();    // inherited(initializerSkip)
            if (verbose) {                      // inherited(initializerSkip)
                level = 2;
            }
        }
    }

    enum Planet {
        EARTH(6),                               // inherited(enumConstant)
        MARS(3);

        final int radius;

        Planet(int radius) {
            this.radius = radius;               // inherited(enumConstant)
        }
    }

    static final class Table {
        static final Map<String, int[]> ROWS = new HashMap<>(); // inherited(tableInMap)

        static {
            int[] row = new int[1];             // inherited(tableInMap)
            ROWS.put("a", row);                 // inherited(tableInMap)
            row[0] = 9;                         // inherited(tableInMap)
        }
    }

    static final class Broken {
        static int zero = "".length();          // inherited(failsInInitializer, failsLaterToo)
        static int ratio = 1 / zero;            // inherited(failsInInitializer, failsLaterToo)
    }

    static Inherited fixture(int x) {
        Inherited made = new Inherited();       // inherited(fixtureObject)
        made.size = x + 1;                      // inherited(fixtureObject)
        made.spare = x + 2;                     // absent(fixtureObject)
        return made;                            // inherited(fixtureObject)
    }
}
