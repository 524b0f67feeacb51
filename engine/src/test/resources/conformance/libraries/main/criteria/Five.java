package criteria;

import java.util.ArrayList;
import java.util.List;

/** What JUnit 5 tests check. */
public final class Five {
    static int one() {
        return 1;                               // in(message, suppliedMessage, all, failsAll, supplied, preemptively)
    }

    static int two() {
        return 2;                               // in(all, failsAll)
    }

    static String describe() {
        return "context";                       // out(message)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(iterable)
        list.add(3);                            // in(iterable)
        return list;                            // in(iterable)
    }

    static void require(int amount) {
        if (amount < 0) {                         // in(thrown, failsNothingThrown)
            throw new IllegalArgumentException(); // in(thrown)
        }
    }
}
