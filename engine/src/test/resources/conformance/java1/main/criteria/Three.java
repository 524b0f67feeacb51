package criteria;

import java.util.ArrayList;
import java.util.List;

/** What JUnit 3 tests check. */
public final class Three {
    static int one() {
        return 1;                               // in(testMessage, testFailsSecond, testSetUp)
    }

    static int two() {
        return 2;                               // in(testFailsSecond) absent(testFailsFirst)
    }

    static String describe() {
        return "context";                       // out(testMessage)
    }

    static List list() {
        List list = new ArrayList();            // in(testList)
        list.add("a");                          // in(testList)
        return list;                            // in(testList)
    }

    static void require(int amount) {
        if (amount < 0) {                         // in(testCaught, testFailsUncaught)
            throw new IllegalArgumentException(); // in(testCaught)
        }
    }
}
