package criteria;

import java.util.ArrayList;
import java.util.List;

/** What Hamcrest matchers check. */
public final class Hamcrest {
    static int one() {
        return 1;                               // in(reason, failsExpectedSide, ownMatcher)
    }

    static int two() {
        return 2;                               // in(failsExpectedSide, ownMatcher)
    }

    static String describe() {
        return "context";                       // out(reason)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(items)
        list.add(3);                            // in(items)
        return list;                            // in(items)
    }
}
