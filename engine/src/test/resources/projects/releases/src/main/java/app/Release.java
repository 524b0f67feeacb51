package app;

public class Release {
  public static int number() {
    return 8;
  }
}
