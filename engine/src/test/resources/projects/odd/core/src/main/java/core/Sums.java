package core;

public class Sums {
  public static int one() { return 1; }

  public static int two() { return 2; }

  public static void spin(int n) {
    while (n % 2 == 0) {
      n += 2;
    }
  }
}
