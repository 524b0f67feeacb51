package criteria;

import java.util.ArrayList;
import java.util.List;

/** What JUnit 4 tests check. */
public final class Four {
    static int one() {
        return 1;                               // in(javaAssert, failsJavaAssert, guardedThrow, failsGuard, collected, stringMessage) out(unchecked)
    }

    static int two() {
        return 2;                               // in(collected, unchecked, delta)
    }

    static String describe() {
        return "context";                       // in(stringValue) out(stringMessage)
    }

    static List<Integer> list() {
        List<Integer> list = new ArrayList<>(); // in(list)
        list.add(3);                            // in(list)
        return list;                            // in(list)
    }

    static void require(int amount) {
        if (amount < 0) {                         // in(rule, failsExpected, failsRule, failsAssertThrows)
            throw new IllegalArgumentException(); // in(rule)
        }
    }

    static int[][] grid() {
        int[][] grid = new int[1][1];           // in(nestedArrays)
        grid[0][0] = 5;                         // in(nestedArrays)
        return grid;                            // in(nestedArrays)
    }

    static Object nothing(int x) {
        Object found = x > 5 ? "x" : null;      // in(isNull, failsNotNull)
        return found;                           // in(isNull, failsNotNull)
    }

    static int parse(String text) {
        String digits = text.trim();            // kept(failsLibraryDidNotThrow)
        return Integer.parseInt(digits);        // in(failsLibraryDidNotThrow)
    }

    static void store(int index) {
        int[] cells = new int[index + 1];       // kept(failsJvmDidNotThrow)
        cells[index] = 1;                       // kept(failsJvmDidNotThrow)
    }
}
