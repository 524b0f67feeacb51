package language;

import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToIntFunction;

/** Lambdas and the four kinds of method reference. */
public final class Lambdas {
    private int base;
    private int spare;

    Lambdas(int base) {
        this.base = base;                       // in(boundReference, unboundReference, constructorReference, capturedThis)
        this.spare = base + 1;                  // irrelevant(boundReference, unboundReference, constructorReference, capturedThis)
    }

    int base() {
        return base;                            // in(boundReference, unboundReference)
    }

    private static int left(int a, int b) {
        return a;                               // in(staticReference)
    }

    static int staticReference(int x) {
        int used = x + 1;                       // in(staticReference)
        int unused = x + 2;                     // out(staticReference)
        IntBinaryOperator pick = Lambdas::left; // in(staticReference)
        return pick.applyAsInt(used, unused);   // in(staticReference)
    }

    static int boundReference() {
        Lambdas first = new Lambdas(3);         // in(boundReference)
        Lambdas second = new Lambdas(4);        // out(boundReference)
        IntSupplier read = first::base;         // in(boundReference)
        IntSupplier other = second::base;       // out(boundReference)
        return read.getAsInt();                 // in(boundReference)
    }

    static int unboundReference() {
        ToIntFunction<Lambdas> read = Lambdas::base; // in(unboundReference)
        Lambdas target = new Lambdas(5);             // in(unboundReference)
        return read.applyAsInt(target);              // in(unboundReference)
    }

    static int constructorReference(int x) {
        IntFunction<Lambdas> make = Lambdas::new; // in(constructorReference)
        int seed = x * 2;                         // in(constructorReference)
        Lambdas made = make.apply(seed);          // in(constructorReference)
        return made.base;                         // in(constructorReference)
    }

    int capturedThis(int x) {
        IntUnaryOperator add = value -> {
            return value + base;                // in(capturedThis)
        };
        return add.applyAsInt(x);               // in(capturedThis)
    }

    static int libraryReference(String name) {
        StringBuilder text = new StringBuilder();              // in(libraryReference)
        Function<String, StringBuilder> append = text::append; // in(libraryReference)
        String twice = name + name;                            // in(libraryReference)
        append.apply(twice);                                   // in(libraryReference)
        return text.length();                                  // in(libraryReference)
    }

    static int boxedReference(int x) {
        Function<Integer, Integer> negate = Lambdas::negate; // in(boxedReference)
        int input = x + 1;                                   // in(boxedReference)
        return negate.apply(input);                          // in(boxedReference)
    }

    private static int negate(int value) {
        return -value;                          // in(boxedReference)
    }

    static int curried(int x) {
        int outer = x + 1;                                   // in(curried)
        int inner = x + 2;                                   // in(curried)
        int noise = x + 3;                                   // irrelevant(curried)
        IntFunction<IntUnaryOperator> add = a -> b -> a * b; // in(curried)
        IntUnaryOperator partial = add.apply(outer);         // in(curried)
        return partial.applyAsInt(inner);                    // in(curried)
    }

    static int twoInstances(int x) {
        int a = x + 1;                          // in(twoInstances)
        int b = x + 2;                          // out(twoInstances)
        IntSupplier first = constant(a);        // in(twoInstances)
        IntSupplier second = constant(b);       // out(twoInstances)
        second.getAsInt();                      // out(twoInstances)
        return first.getAsInt();                // in(twoInstances)
    }

    private static IntSupplier constant(int value) {
        return () -> value;                     // in(twoInstances)
    }

    static long wideCaptures(long x) {
        double unused = x * 0.5;                // out(wideCaptures)
        long used = x << 33;                    // in(wideCaptures)
        LongUnaryOperator add = value -> {
            double noise = unused + 1;          // irrelevant(wideCaptures)
            return used + value;                // in(wideCaptures)
        };
        return add.applyAsLong(1);              // in(wideCaptures)
    }

    static int composed(int x) {
        int factor = x + 1;                                         // in(composed)
        Function<Integer, Integer> scale = value -> value * factor; // in(composed)
        Function<Integer, Integer> shift = value -> value + 7;      // in(composed)
        Function<Integer, Integer> both = scale.andThen(shift);     // in(composed)
        return both.apply(2);                                       // in(composed)
    }
}
