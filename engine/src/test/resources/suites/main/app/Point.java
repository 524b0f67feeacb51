package app;

public final class Point implements java.io.Serializable {
  private int x;

  public int move() { return ++x; }
}
