package criteria;

import java.util.ArrayList;
import java.util.List;

/** What TestNG tests check. */
public final class Ng {
    static int one() {
        return 1;                               // in(message, soft, onOtherThread)
    }

    static int two() {
        return 2;                               // in(soft)
    }

    static String describe() {
        return "context";                       // out(message)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(list)
        list.add(3);                            // in(list)
        return list;                            // in(list)
    }

    static void require(int amount) {
        if (amount < 0) {                         // in(expected, thrown, failsExpected)
            throw new IllegalArgumentException(); // in(expected, thrown)
        }
    }
}
