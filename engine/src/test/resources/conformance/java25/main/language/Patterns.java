package language;

/** Pattern switches, record patterns, statements before super(...), and virtual threads. */
public final class Patterns {
    sealed interface Shape permits Square, Box {}

    record Square(int side) implements Shape {}

    record Box(Square face, int depth) implements Shape {}

    enum Size { SMALL, LARGE }

    static int typeSwitch(int x) {
        int side = x + 1;                            // in(typeSwitch)
        int noise = x + 2;                           // irrelevant(typeSwitch)
        Shape shape = new Square(side);              // in(typeSwitch)
        return switch (shape) {                      // in(typeSwitch)
            case Box box -> box.depth();             // absent(typeSwitch)
            case Square square -> square.side() * 2; // in(typeSwitch)
        };
    }

    static int guarded(int x) {
        int limit = x + 10;                               // in(guarded)
        Object value = x;                                 // in(guarded)
        return switch (value) {                           // in(guarded)
            case Integer number when number > limit -> 1; // in(guarded)
            case Integer number -> 2;                     // in(guarded)
            default -> 3;                                 // absent(guarded)
        };
    }

    static int nested(int x) {
        int side = x + 1;                                  // in(nested)
        int depth = x + 2;                                 // out(nested)
        Shape shape = new Box(new Square(side), depth);    // in(nested)
        return switch (shape) {                            // in(nested)
            case Square(int length) -> -length;
            case Box(Square(int length), int _) -> length; // in(nested)
        };
    }

    static int enumPattern(int x) {
        Size size = x > 0 ? Size.LARGE : null;  // in(enumPattern)
        return switch (size) {                  // in(enumPattern)
            case null -> 0;                     // absent(enumPattern)
            case SMALL -> 1;                    // absent(enumPattern)
            case Size other -> 2;               // in(enumPattern)
        };
    }

    static class Base {
        final int value;

        Base(int value) {
            this.value = value;                 // in(earlyStatements) out(earlyField)
        }
    }

    static final class Early extends Base {
        final int early;

        Early(int x) {
            int doubled = x * 2;                // in(earlyStatements) out(earlyField)
            early = x + 1;                      // in(earlyField) out(earlyStatements)
            super(doubled);                     // in(earlyStatements)
        }
    }

    static int virtualThread(int x) throws InterruptedException {
        int[] result = new int[1];              // in(virtualThread)
        int input = x + 1;                      // in(virtualThread)
        Thread thread = Thread.startVirtualThread(() -> {
            Thread.yield();
            result[0] = input * 2;              // in(virtualThread)
        });
        thread.join();
        return result[0];                       // in(virtualThread)
    }
}
