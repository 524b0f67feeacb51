package criteria;

import java.util.ArrayList;
import java.util.List;

/** What AssertJ chains check. */
public final class AssertJ {
    static int one() {
        return 1;                               // in(described, failsExpectedSide, soft)
    }

    static int two() {
        return 2;                               // in(failsExpectedSide, soft)
    }

    static String describe() {
        return "context";                       // out(described)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(items)
        list.add(3);                            // in(items)
        return list;                            // in(items)
    }

    static void require(int amount) {
        if (amount < 0) {                         // in(thrown, failsNothingThrown)
            throw new IllegalArgumentException(); // in(thrown)
        }
    }

    static final class Box {
        int size;
    }

    static Box box() {
        Box box = new Box();                    // in(extracted, recursively)
        box.size = 4;                           // in(extracted, recursively)
        return box;                             // in(extracted, recursively)
    }
}
