package app;

/** Each method gives the wrong value to the test of its name. */
public class Values {
  public int size;

  public static int captured() {
    return 1;
  }

  public static int resolved() {
    return 1;
  }

  public static int stored() {
    return 1;
  }

  public static int classField() {
    return 1;
  }

  public static int fieldSource() {
    return 1;
  }

  public static int elsewhere() {
    return 1;
  }

  public static int intercepted() {
    return 1;
  }

  public static int timed() {
    return 1;
  }

  public static int dataPoint() {
    return 1;
  }

  public static int inherited() {
    return 1;
  }

  public static int attribute() {
    return 1;
  }

  public static int raced() {
    return 1;
  }

  public static int unrelated() {
    return 1;
  }

  public static int lazy(int n) {
    return n + 1;
  }

  public static Values converted(String text) {
    Values made = new Values();
    made.size = text.length();
    return made;
  }

  public Values spied() {
    size = 1;
    return this;
  }
}
