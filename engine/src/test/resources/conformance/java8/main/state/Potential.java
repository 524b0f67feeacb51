package state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Faults that make something not happen. */
public final class Potential {
    static int total;

    private int value;
    private int other;
    private final List<Integer> items = new ArrayList<>();

    static int skippedField(int x) {
        Potential box = new Potential();        // in(skippedField)
        int limit = x + 5;                      // relevant(skippedField)
        if (x > limit) {                        // relevant(skippedField)
            box.value = 1;
        }
        if (x > 7) {                            // irrelevant(skippedField)
            box.other = 1;
        }
        return box.value;                       // in(skippedField)
    }

    static int skippedStatic(int x) {
        total = 0;                              // in(skippedStatic)
        if (x > 5) {                            // relevant(skippedStatic)
            indirectly();
        }
        return total;                           // in(skippedStatic)
    }

    private static void indirectly() {
        Runnable write = () -> total = 1;
        write.run();
    }

    static int skippedCell(int x) {
        int[] cells = new int[2];               // in(skippedCell)
        if (x > 5) {                            // relevant(skippedCell)
            cells[0] = 1;
        }
        return cells[0];                        // in(skippedCell)
    }

    static int skippedFill(int x) {
        int[] cells = new int[2];               // in(skippedFill)
        if (x > 5) {                            // relevant(skippedFill)
            java.util.Arrays.fill(cells, 1);
        }
        return cells[0];                        // in(skippedFill)
    }

    static int skippedAdd(int x) {
        Potential box = new Potential();        // in(skippedAdd)
        if (x > 5) {                            // relevant(skippedAdd)
            box.remember(x);
        }
        return box.items.size();                // in(skippedAdd)
    }

    private void remember(int item) {
        items.add(item);
    }

    static String skippedAppend(int x) {
        StringBuilder text = new StringBuilder("a"); // in(skippedAppend)
        boolean plural = x > 1;                      // relevant(skippedAppend)
        if (plural) {                                // relevant(skippedAppend)
            text.append('s');
        }
        return text.toString();                      // in(skippedAppend)
    }

    static int loopNeverEntered(int x) {
        int sum = 0;                            // in(loopNeverEntered)
        int count = x - 1;                      // relevant(loopNeverEntered)
        for (int i = 0; i < count; i++) {       // relevant(loopNeverEntered)
            sum += 3;
        }
        return sum;                             // in(loopNeverEntered)
    }

    static int leftEarly(int x) {
        Potential box = new Potential();        // in(leftEarly)
        box.update(x);
        return box.value;                       // in(leftEarly)
    }

    private void update(int x) {
        if (x == 1) {                           // relevant(leftEarly)
            return;
        }
        value = x;
    }

    static int skippedCase(int x) {
        int result = 0;                         // in(skippedCase)
        int key = x + 1;                        // relevant(skippedCase)
        switch (key) {                          // relevant(skippedCase)
            case 1:
                result = 1;
                break;
            default:
                total = 2;
        }
        return result;                          // in(skippedCase)
    }

    static int nestedGuards(int x) {
        int result = 0;                         // in(nestedGuards)
        boolean inner = x > 5;                  // kept(nestedGuards)
        if (x > 0) {                            // kept(nestedGuards)
            if (inner) {                        // relevant(nestedGuards)
                result = 1;
            }
        }
        return result;                          // in(nestedGuards)
    }

    static int chainOfSkips(int x) {
        boolean enabled = false;                // relevant(chainOfSkips)
        if (x > 5) {                            // relevant(chainOfSkips)
            enabled = true;
        }
        int result = 0;                         // in(chainOfSkips)
        if (enabled) {                          // relevant(chainOfSkips)
            result = 1;
        }
        return result;                          // in(chainOfSkips)
    }

    static int overwrittenLater(int x) {
        int result = 0;                         // irrelevant(overwrittenLater)
        if (x > 5) {                            // irrelevant(overwrittenLater)
            result = 1;
        }
        result = x + 1;                         // in(overwrittenLater)
        return result;                          // in(overwrittenLater)
    }

    static int wrongObject(int x) {
        Potential right = new Potential();        // in(wrongObject)
        Potential wrong = new Potential();
        Potential target = x > 5 ? right : wrong; // relevant(wrongObject)
        target.value = 3;                         // relevant(wrongObject)
        return right.value;                       // in(wrongObject)
    }

    static boolean wrongKey(int x) {
        Map<String, Integer> map = new HashMap<>(); // in(wrongKey)
        String key = "k" + (x + 1);                 // kept(wrongKey)
        map.put(key, 1);                            // kept(wrongKey)
        return map.containsKey("k1");               // in(wrongKey)
    }

    static int wrongPosition(int x) {
        List<Integer> list = new ArrayList<>(java.util.Arrays.asList(0, 0)); // in(wrongPosition)
        int position = x - 1;                   // kept(wrongPosition)
        list.set(position, 4);                  // kept(wrongPosition)
        return list.get(1);                     // in(wrongPosition)
    }

    static int shortCopy(int x) {
        int[] from = {1, 2, 3};
        int[] to = new int[3];                    // in(shortCopy)
        int length = x + 1;                       // kept(shortCopy)
        System.arraycopy(from, 0, to, 0, length); // kept(shortCopy)
        return to[2];                             // in(shortCopy)
    }

    interface Action {
        void apply(Potential box);
    }

    static final class Setting implements Action {
        public void apply(Potential box) {
            box.value = 1;
        }
    }

    static final class Idle implements Action {
        public void apply(Potential box) {}
    }

    static int skippedVirtualCall(Action action, int x) {
        Potential box = new Potential();        // in(skippedVirtualCall)
        if (x > 5) {                            // relevant(skippedVirtualCall)
            action.apply(box);
        }
        return box.value;                       // in(skippedVirtualCall)
    }

    static int wrongReceiver(int x) {
        Potential box = new Potential();                    // in(wrongReceiver)
        Action action = x > 5 ? new Setting() : new Idle(); // kept(wrongReceiver)
        action.apply(box);
        return box.value;                                   // in(wrongReceiver)
    }

    static int noCallback(int x) {
        Potential box = new Potential();                              // in(noCallback)
        List<Integer> none = java.util.Collections.nCopies(x - 1, 3); // kept(noCallback)
        none.forEach(item -> box.value += item);                      // kept(noCallback)
        return box.value;                                             // in(noCallback)
    }

    static int deepGuard(int x) {
        int limit = x + 5;                      // relevant(deepGuard)
        check(x, limit);
        return x;                               // in(deepGuard)
    }

    private static void check(int x, int limit) {
        if (x > limit) {                        // relevant(deepGuard)
            refuse();
        }
    }

    private static void refuse() {
        throw new IllegalArgumentException();
    }
}
