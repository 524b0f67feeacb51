package app;

public class Fee {
  public static int of(boolean large) {
    if (large) {
      return 2;
    }
    return 1;
  }
}
