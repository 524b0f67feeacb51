package state;

public class Plot {
  private final Counter axis = new Counter();
  private final int[] marks = new int[2];

  public void zoom() {
    axis.reset(); // zoom
  }

  public int width() {
    return axis.get(); // width
  }

  public void mark(int index) {
    marks[index] = 1; // mark
  }

  public void clear() {
    marks[0] = 0; // clear
  }

  public int at(int index) {
    return marks[index]; // at
  }
}
