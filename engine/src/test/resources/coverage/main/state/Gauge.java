package state;

public class Gauge extends Counter {
  public boolean isZero() {
    return value == 0; // isZero
  }
}
