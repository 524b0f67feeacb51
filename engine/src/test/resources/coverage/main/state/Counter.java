package state;

public class Counter {
  protected int value;

  public Counter() {
    value = 0; // initial
  }

  public void add(int amount) {
    value += amount; // add
  }

  public int get() {
    return value; // get
  }

  public void reset() {
    store(0);
  }

  public int twice(int amount) {
    store(amount);
    return 2 * value; // twice
  }

  private void store(int amount) {
    value = amount; // store
  }
}
