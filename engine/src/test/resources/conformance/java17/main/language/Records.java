package language;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Records, sealed types, type patterns and switch expressions. */
public final class Records {
    record Range(int low, int high) {
        Range {
            low = Math.min(low, high);          // in(compactConstructor)
        }
    }

    record Named(String name, List<Integer> values) {}

    record Pair(long left, double right) {}

    sealed interface Shape permits Square, Dot {}

    record Square(int side) implements Shape {}

    record Dot() implements Shape {}

    static int compactConstructor(int x) {
        int low = x + 9;                        // in(compactConstructor)
        int high = x + 2;                       // in(compactConstructor)
        return new Range(low, high).low();      // in(compactConstructor)
    }

    static String printed(int x) {
        List<Integer> values = new java.util.ArrayList<>(); // in(printed)
        Named named = new Named("n", values);               // in(printed)
        values.add(x);                                      // in(printed)
        return named.toString();                            // in(printed)
    }

    static boolean asKey(int x) {
        long left = x + 1;                      // in(asKey)
        double right = x + 2;                   // in(asKey)
        Set<Pair> pairs = new HashSet<>();      // in(asKey)
        pairs.add(new Pair(left, right));       // in(asKey)
        return pairs.contains(new Pair(2, 3));  // in(asKey)
    }

    static int typePattern(int x) {
        int side = x + 2;                                          // in(typePattern)
        Shape shape = x > 0 ? new Square(side) : new Dot();        // in(typePattern)
        if (shape instanceof Square square && square.side() > 1) { // in(typePattern)
            return square.side();                                  // in(typePattern)
        }
        return 0;                                                  // absent(typePattern)
    }

    static int yielded(String text) {
        int base = text.length();                    // in(yielded)
        int result = base + switch (text) {          // in(yielded)
            case "a" -> 1;                           // absent(yielded)
            default -> {
                int parsed;
                try {
                    parsed = Integer.parseInt(text); // in(yielded)
                } catch (NumberFormatException e) {
                    parsed = 7;                      // in(yielded)
                }
                yield parsed;                        // in(yielded)
            }
        };
        return result;                               // in(yielded)
    }

    static final class Label {
        String text;

        @Override
        public String toString() {
            return text;                        // in(concatenatedObject)
        }
    }

    static String concatenatedObject() {
        Label label = new Label();              // in(concatenatedObject)
        label.text = "x";                       // in(concatenatedObject)
        return "<" + label;                     // in(concatenatedObject)
    }
}
