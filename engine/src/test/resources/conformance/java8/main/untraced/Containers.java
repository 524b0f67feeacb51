package untraced;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collections;
import java.util.Deque;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Calls for which a precise model could easily lose a dependence. */
public final class Containers {
    static int shiftedByInsert(int x) {
        List<Integer> list = new ArrayList<>(); // in(shiftedByInsert)
        int moved = x + 1;                      // in(shiftedByInsert)
        list.add(moved);                        // in(shiftedByInsert)
        list.add(0, 9);                         // kept(shiftedByInsert)
        return list.get(1);                     // in(shiftedByInsert)
    }

    static int shiftedByRemove(int x) {
        List<Integer> list = new ArrayList<>(); // in(shiftedByRemove)
        list.add(9);
        int moved = x + 1;                      // in(shiftedByRemove)
        list.add(moved);                        // in(shiftedByRemove)
        list.remove(0);                         // in(shiftedByRemove)
        return list.get(0);                     // in(shiftedByRemove)
    }

    static int equalKeys(int x) {
        Map<String, Integer> map = new HashMap<>(); // in(equalKeys)
        map.put("k1", 0);
        String key = "k" + x;                       // in(equalKeys)
        map.put(key, 5);                            // in(equalKeys)
        return map.get("k1");                       // in(equalKeys)
    }

    static int keysEqualByComparator() {
        Map<String, Integer> map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER); // in(keysEqualByComparator)
        map.put("a", 1);
        map.put("A", 2);                        // in(keysEqualByComparator)
        return map.get("a");                    // in(keysEqualByComparator)
    }

    static String accessOrder() {
        Map<String, Integer> map = new LinkedHashMap<>(4, 1, true); // in(accessOrder)
        map.put("a", 1);
        map.put("b", 2);                                            // in(accessOrder)
        map.get("a");                                               // in(accessOrder)
        return map.keySet().iterator().next();                      // in(accessOrder)
    }

    static int previousValue(int x) {
        Map<String, Integer> map = new HashMap<>(); // in(previousValue)
        int first = x + 1;                          // in(previousValue)
        map.put("a", first);                        // in(previousValue)
        return map.put("a", 0);                     // in(previousValue)
    }

    static int copiedList(int x) {
        List<Integer> source = new ArrayList<>(); // in(copiedList)
        source.add(x + 1);                        // in(copiedList)
        List<Integer> copy = new ArrayList<>();   // in(copiedList)
        copy.addAll(source);                      // in(copiedList)
        return copy.get(0);                       // in(copiedList)
    }

    static int reversed() {
        List<Integer> list = new ArrayList<>(); // in(reversed)
        list.add(1);
        list.add(2);                            // in(reversed)
        Collections.reverse(list);              // in(reversed)
        return list.get(0);                     // in(reversed)
    }

    static String intoArray() {
        List<String> list = new ArrayList<>();  // in(intoArray)
        list.add("a");                          // in(intoArray)
        String[] cells = new String[1];         // in(intoArray)
        list.toArray(cells);                    // in(intoArray)
        return cells[0];                        // in(intoArray)
    }

    static int overlappingCopy() {
        int[] cells = new int[3];                // in(overlappingCopy)
        cells[0] = 1;                            // out(overlappingCopy)
        cells[1] = 2;                            // in(overlappingCopy)
        System.arraycopy(cells, 0, cells, 1, 2); // in(overlappingCopy)
        return cells[2];                         // in(overlappingCopy)
    }

    static int filled(int x) {
        int[] cells = new int[3];               // in(filled)
        int value = x + 1;                      // in(filled)
        Arrays.fill(cells, 1, 3, value);        // in(filled)
        int[] longer = Arrays.copyOf(cells, 5); // in(filled)
        return longer[2];                       // in(filled)
    }

    static String characters(String name) {
        char[] letters = new char[2];           // in(characters)
        name.getChars(0, 2, letters, 0);        // in(characters)
        letters[0] = 'x';                       // in(characters)
        return new String(letters);             // in(characters)
    }

    static int deque(int x) {
        Deque<Integer> queue = new ArrayDeque<>(); // in(deque)
        queue.add(0);
        queue.add(x + 1);                          // in(deque)
        queue.poll();                              // in(deque)
        return queue.peek();                       // in(deque)
    }

    static int bits(int x) {
        BitSet bits = new BitSet();             // in(bits)
        BitSet more = new BitSet();             // in(bits)
        more.set(x + 1);                        // in(bits)
        bits.or(more);                          // in(bits)
        return bits.nextSetBit(0);              // in(bits)
    }

    static int calendar(int days) {
        Calendar date = new GregorianCalendar(2020, 0, 1); // in(calendar)
        date.add(Calendar.DAY_OF_MONTH, days);             // in(calendar)
        return date.get(Calendar.DAY_OF_MONTH);            // in(calendar)
    }

    static int random(long seed) {
        Random random = new Random(seed);       // in(random)
        random.nextInt();                       // in(random)
        return random.nextInt(100);             // in(random)
    }

    static String systemProperty(int x) {
        String value = "v" + x;                       // in(systemProperty)
        System.setProperty("containers.case", value); // in(systemProperty)
        return System.getProperty("containers.case"); // in(systemProperty)
    }

    static int modifiedWhileIterating() {
        List<Integer> list = new ArrayList<>(Arrays.asList(1, 2)); // in(failsModified)
        int sum = 0;
        for (int value : list) {                                   // in(failsModified)
            list.add(value);                                       // in(failsModified)
        }
        return sum;
    }
}
