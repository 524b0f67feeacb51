package classic;

/** Wide values, stack shuffles, and expressions whose parts lie on several lines. */
public final class Stack {
    static long total;
    long count;
    double weight;

    static long postIncrement() {
        Stack box = new Stack();                // in(testPostIncrement)
        box.count = 5;                          // in(testPostIncrement)
        long before = box.count++;              // in(testPostIncrement)
        box.count = 9;                          // out(testPostIncrement)
        return before;                          // in(testPostIncrement)
    }

    static double compoundCell(int i) {
        double[] cells = new double[2];         // in(testCompoundCell)
        cells[0] = 1.5;                         // out(testCompoundCell)
        cells[1] = 2.5;                         // in(testCompoundCell)
        double sum = cells[i] += 2;             // in(testCompoundCell)
        return sum;                             // in(testCompoundCell)
    }

    static long chained(long x) {
        Stack box = new Stack();                // in(testChained)
        long[] cells = new long[1];
        long seed = x * 3;                      // in(testChained)
        cells[0] = box.count = total = seed;    // in(testChained)
        box.weight = 2;                         // irrelevant(testChained)
        return box.count;                       // in(testChained)
    }

    static int indexMoves(int start) {
        int[] cells = new int[3];               // in(testIndexMoves)
        int i = start;                          // in(testIndexMoves)
        cells[i++] = 4;                         // in(testIndexMoves)
        cells[i++] = 5;                         // in(testIndexMoves)
        cells[i] = 6;                           // out(testIndexMoves)
        return cells[1];                        // in(testIndexMoves)
    }

    static double wideParameters(int x) {
        long first = x + 1L;                    // out(testWideParameters)
        int second = x + 2;                     // out(testWideParameters)
        double third = x + 3.0;                 // in(testWideParameters)
        return third(first, second, third);     // in(testWideParameters)
    }

    private static double third(long a, int b, double c) {
        return c;                               // in(testWideParameters)
    }

    static int reusedSlot(int x) {
        {
            long wide = x * 2L;                 // irrelevant(testReusedSlot)
            total = wide;                       // irrelevant(testReusedSlot)
        }
        int low = x + 1;                        // irrelevant(testReusedSlot)
        int high = x + 2;                       // in(testReusedSlot)
        return high;                            // in(testReusedSlot)
    }

    static int overwrittenOnStack(int x) {
        int a = x + 1;                          // in(testOverwrittenOnStack)
        int b = x + 2;                          // in(testOverwrittenOnStack)
        return a + (a = b);                     // in(testOverwrittenOnStack)
    }

    static int ternary(int x) {
        int yes = x + 1;                        // in(testTernary)
        int no = x + 2;                         // out(testTernary)
        int test = x - 1;                       // in(testTernary)
        return 10 * (test == 0 ? yes : no);     // in(testTernary)
    }

    static boolean shortCircuit(int x) {
        boolean first = x > 0;                  // in(testShortCircuit)
        boolean second = x > 5;                 // out(testShortCircuit)
        return first || second;                 // in(testShortCircuit)
    }

    static int grid(int n) {
        int rows = n + 1;                       // in(testGrid)
        int[][] grid = new int[rows][2];        // in(testGrid)
        grid[0][1] = 3;                         // out(testGrid)
        grid[1][1] = 4;                         // in(testGrid)
        return grid[1][1];                      // in(testGrid)
    }

    static int gridWidth(int n) {
        int columns = n + 1;                    // in(testGridWidth)
        int[][] grid = new int[2][columns];     // in(testGridWidth)
        return grid[1].length;                  // in(testGridWidth)
    }

    static String concat(int x) {
        long wide = x + 1L;                     // in(testConcat)
        char letter = (char) ('a' + x);         // in(testConcat)
        int hidden = x + 2;                     // irrelevant(testConcat)
        return "<" + wide + letter;             // in(testConcat)
    }

    static boolean instanceTest(int x) {
        Object value = x > 0 ? (Object) "a" : new Object(); // in(testInstance)
        return value instanceof String;                     // in(testInstance)
    }
}
