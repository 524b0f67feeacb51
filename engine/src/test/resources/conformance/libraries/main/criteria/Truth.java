package criteria;

import java.util.ArrayList;
import java.util.List;

/** What Truth subjects check. */
public final class Truth {
    static int one() {
        return 1;                               // in(message, failsExpectedSide)
    }

    static int two() {
        return 2;                               // in(failsExpectedSide)
    }

    static String describe() {
        return "context";                       // out(message)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(items)
        list.add(3);                            // in(items)
        return list;                            // in(items)
    }
}
