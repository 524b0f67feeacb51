package language;

import java.util.function.IntSupplier;

/** Inheritance, nesting, varargs and the members that compilers generate for them. */
public final class Members {
    private int secret;

    interface Sized {
        int size();

        default int doubled() {
            int noise = 5;                      // irrelevant(defaultMethod)
            return 2 * size();                  // in(defaultMethod, interfaceSuper)
        }
    }

    static class Triple implements Sized {
        public int size() {
            return 3;                           // in(defaultMethod, interfaceSuper)
        }
    }

    static final class Padded implements Sized {
        public int size() {
            return new Triple().size();         // in(interfaceSuper)
        }

        @Override
        public int doubled() {
            return Sized.super.doubled() + 1;   // in(interfaceSuper)
        }
    }

    final class Inner {
        int peek() {
            return secret;                      // in(innerClass)
        }

        void bump(int by) {
            secret += by;                       // in(innerClass)
        }
    }

    static int innerClass() {
        Members outer = new Members();          // in(innerClass)
        outer.secret = 4;                       // in(innerClass)
        Members other = new Members();          // out(innerClass)
        other.secret = 9;                       // out(innerClass)
        Inner inner = outer.new Inner();        // in(innerClass)
        inner.bump(2);                          // in(innerClass)
        return inner.peek();                    // in(innerClass)
    }

    static int anonymousClass(int x) {
        int used = x + 1;                       // in(anonymousClass)
        int unused = x + 2;                     // out(anonymousClass)
        IntSupplier supplier = new IntSupplier() {
            public int getAsInt() {
                int noise = unused * 3;         // irrelevant(anonymousClass)
                return used * 3;                // in(anonymousClass)
            }
        };
        return supplier.getAsInt();             // in(anonymousClass)
    }

    static int varargs(int x) {
        int first = x + 1;                      // out(varargs)
        int second = x + 2;                     // in(varargs)
        return last(first, second);             // in(varargs)
    }

    private static int last(int... values) {
        return values[values.length - 1];       // in(varargs)
    }

    abstract static class Source<T> {
        abstract T next(T seed);
    }

    static final class Echo extends Source<String> {
        @Override
        String next(String seed) {
            return seed + seed;                 // in(bridge)
        }
    }

    static String bridge(String name) {
        Source<String> source = new Echo();     // in(bridge)
        String seed = name.trim();              // in(bridge)
        return source.next(seed);               // in(bridge)
    }

    static class Base {
        int value;

        Base(int value) {
            this.value = value;                 // in(beforeSuper, hiddenField)
        }
    }

    static final class Derived extends Base {
        Derived(int x, int y) {
            this(x > 0 ? twice(x) : y);         // in(beforeSuper)
        }

        Derived(int x) {
            super(new Base(x).value + 1);       // in(beforeSuper)
        }

        static int twice(int x) {
            return 2 * x;                       // in(beforeSuper)
        }
    }

    static int beforeSuper(int seed) {
        int x = seed + 1;                       // in(beforeSuper)
        int y = seed + 2;                       // out(beforeSuper)
        return new Derived(x, y).value;         // in(beforeSuper)
    }

    static final class Checked extends Base {
        Checked(int x) {
            super(12 / x);                      // in(throwsBeforeSuper)
        }
    }

    static int throwsBeforeSuper(int seed) {
        int zero = seed - 1;                    // in(throwsBeforeSuper)
        try {
            return new Checked(zero).value;     // in(throwsBeforeSuper)
        } catch (ArithmeticException e) {
            return -1;                          // in(throwsBeforeSuper)
        }
    }

    static final class Hiding extends Base {
        int value;

        Hiding(int x) {
            super(x);                           // in(hiddenField)
            value = x + 1;                      // irrelevant(hiddenField)
        }
    }

    static int hiddenField() {
        Base base = new Hiding(6);              // in(hiddenField)
        return base.value;                      // in(hiddenField)
    }

    static class Eager {
        Eager() {
            prepare();                          // in(calledFromSuper)
        }

        void prepare() {}
    }

    static final class Prepared extends Eager {
        int ready;

        @Override
        void prepare() {
            ready = 8;                          // in(calledFromSuper)
        }
    }

    static final class Initialized {
        int low = 1;                            // in(fieldInitializer)
        int high = low + 9;                     // in(fieldInitializer)
        int spare = 4;                          // irrelevant(fieldInitializer)
    }
}
