package kit;

public class Samples {
  public static int price() { return 100; }
}
