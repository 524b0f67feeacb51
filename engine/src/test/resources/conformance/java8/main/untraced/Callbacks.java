package untraced;

import java.io.IOException;
import java.io.InputStream;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK calls the application: through interfaces, and in subclasses of its own classes. */
public final class Callbacks {
    static final class Key {
        int id;

        Key(int id) {
            this.id = id;                       // in(hashedKey, formatted)
        }

        @Override
        public boolean equals(Object other) {
            return id == ((Key) other).id;      // in(hashedKey)
        }

        @Override
        public int hashCode() {
            return id % 7;                      // in(hashedKey)
        }

        @Override
        public String toString() {
            return "#" + id;                    // in(formatted)
        }
    }

    static boolean hashedKey() {
        Set<Key> keys = new HashSet<>();        // in(hashedKey)
        keys.add(new Key(3));                   // in(hashedKey)
        return keys.contains(new Key(3));       // in(hashedKey)
    }

    static String formatted() {
        Key key = new Key(4);                   // in(formatted)
        return String.format("<%s>", key);      // in(formatted)
    }

    static int storedComparator(int sign) {
        int direction = -sign;                  // in(storedComparator)
        TreeSet<Integer> sorted = new TreeSet<>((a, b) -> {
            return direction * (a - b);         // in(storedComparator)
        });
        sorted.add(1);
        sorted.add(2);                          // in(storedComparator)
        return sorted.first();                  // in(storedComparator)
    }

    static int forEach(int x) {
        List<Integer> list = new ArrayList<>(); // in(forEach)
        list.add(x + 1);                        // in(forEach)
        int[] sum = new int[1];                 // in(forEach)
        list.forEach(value -> {
            sum[0] += value;                    // in(forEach)
        });
        return sum[0];                          // in(forEach)
    }

    static int computed(int x) {
        Map<String, List<Integer>> groups = new HashMap<>(); // in(computed)
        int member = x + 1;                                  // in(computed)
        groups.computeIfAbsent("a", key -> new ArrayList<>()).add(member); // in(computed)
        return groups.get("a").get(0);                       // in(computed)
    }

    static int removeIf(int x) {
        List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3)); // in(removeIf)
        int limit = x + 1;                                            // in(removeIf)
        list.removeIf(value -> {
            return value < limit;                                     // in(removeIf)
        });
        return list.get(0);                                           // in(removeIf)
    }

    static String lazyStream(int x) {
        List<Integer> source = new ArrayList<>();          // in(lazyStream)
        int floor = x + 1;                                 // in(lazyStream)
        Stream<Integer> large = source.stream().filter(value -> value > floor); // in(lazyStream)
        source.add(5);                                     // in(lazyStream)
        Stream<String> names = large.map(Callbacks::name); // in(lazyStream)
        return names.collect(Collectors.joining());        // in(lazyStream)
    }

    private static String name(int value) {
        int noise = value * 2;                  // irrelevant(lazyStream)
        return "n" + value;                     // in(lazyStream, optional)
    }

    static String optional(int x) {
        Optional<Integer> value = Optional.of(x + 1); // in(optional)
        return value.map(Callbacks::name).orElse(""); // in(optional)
    }

    static void throwsThrough(int x) {
        int limit = x + 1;                          // in(failsInCallback)
        List<Integer> values = Arrays.asList(1, 5); // in(failsInCallback)
        values.forEach(value -> {
            if (value > limit) {                    // in(failsInCallback)
                throw new IllegalStateException();  // in(failsInCallback)
            }
        });
    }

    static final class Squares extends AbstractList<Integer> {
        int count;

        @Override
        public Integer get(int index) {
            return index * index;               // in(inheritedAlgorithm)
        }

        @Override
        public int size() {
            return count;                       // in(inheritedAlgorithm)
        }
    }

    static String inheritedAlgorithm() {
        Squares squares = new Squares();        // in(inheritedAlgorithm)
        squares.count = 3;                      // in(inheritedAlgorithm)
        return squares.toString();              // in(inheritedAlgorithm)
    }

    static final class Doubling extends ArrayList<Integer> {
        @Override
        public boolean add(Integer value) {
            int doubled = value * 2;            // in(inheritedState)
            return super.add(doubled);          // in(inheritedState)
        }
    }

    static int inheritedState() {
        List<Integer> list = new Doubling();    // in(inheritedState)
        list.add(4);                            // in(inheritedState)
        return list.get(0);                     // in(inheritedState)
    }

    static final class Recent extends LinkedHashMap<String, Integer> {
        int capacity;

        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
            return size() > capacity;           // in(evicted)
        }
    }

    static boolean evicted() {
        Recent recent = new Recent();           // in(evicted)
        recent.capacity = 1;                    // in(evicted)
        recent.put("a", 1);
        recent.put("b", 2);                     // in(evicted)
        return recent.containsKey("a");         // in(evicted)
    }

    static final class Counting extends InputStream {
        int next;

        @Override
        public int read() {
            return next++;                      // in(filledByCallback)
        }
    }

    static int filledByCallback() throws IOException {
        Counting in = new Counting();           // in(filledByCallback)
        in.next = 5;                            // in(filledByCallback)
        byte[] buffer = new byte[2];            // in(filledByCallback)
        in.read(buffer);                        // in(filledByCallback)
        return buffer[1];                       // in(filledByCallback)
    }

    static final class Digits extends java.io.ByteArrayOutputStream {
        int first() {
            return buf[0];                      // in(protectedField)
        }
    }

    static int protectedField(int x) {
        Digits digits = new Digits();           // in(protectedField)
        digits.write(x + 1);                    // in(protectedField)
        return digits.first();                  // in(protectedField)
    }

    static final class Refusal extends RuntimeException {
        Refusal(int code) {
            super("code " + code);              // in(ownException)
        }
    }

    static String ownException(int x) {
        Refusal refusal = new Refusal(x + 1);   // in(ownException)
        return refusal.getMessage();            // in(ownException)
    }
}
