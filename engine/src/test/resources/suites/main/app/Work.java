package app;

/** Production code with one method for each thing that a suite wants to tell apart. */
public class Work {
  public static int a() { return 1; }

  public static int b() { return 2; }

  public static int c() { return 3; }

  public static int created() { return 0; }

  public static int before() { return 0; }

  public static int after() { return 0; }

  public static int fixture() { return 0; }

  public static int pick(int n) { return n == 1 ? a() : n == 2 ? b() : c(); }

  public static void spin(int from) {
    int n = from;
    while (n % 2 == 0) {
      n += 2;
    }
  }

  public static int depth(int left, int[] cells) {
    return left == 0 ? 0 : cells[0] + depth(left - 1, cells);
  }

  public static long sum(int count) {
    long total = 0;
    for (int i = 0; i < count; i++) {
      total += i;
    }
    return total;
  }
}
