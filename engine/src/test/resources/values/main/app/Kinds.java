package app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A comment gives the value that the chain to its line must show. */
public class Kinds {
  public enum Size {
    SMALL {
      @Override
      public String toString() {
        throw new IllegalStateException("toString was called");
      }
    }
  }

  public static class Loud {
    int weight = 3;

    @Override
    public String toString() {
      throw new IllegalStateException("toString was called");
    }
  }

  private static final Map<String, Integer> CACHE = new HashMap<>();
  private static int rate = Integer.parseInt("19"); // = 19
  private static int left;
  private long total;

  public static int primitives() {
    boolean heavy = Boolean.parseBoolean("true"); // = true
    char letter = 'x'; // = 'x'
    double half = letter / 240.0; // = 0.5
    long big = 5_000_000_000L; // = 5000000000
    if (big > 7) { // = 5000000000 > 7
      return heavy ? (int) (half * 4) : 0; // = 2
    }
    return 0;
  }

  public static int objects() {
    Size size = Size.SMALL; // = SMALL
    Loud loud = new Loud(); // = Loud
    int[] cells = new int[4]; // = int[4]
    String text = "a\"b\n"; // = "a\"b\n"
    Object nothing = System.getProperty("not.set"); // = null
    return size.ordinal() + loud.weight + cells.length + text.length() + (nothing == null ? 1 : 0);
  }

  public static List<String> names() {
    List<String> names = new ArrayList<>();
    names.add("Ada"); // = "Ada"
    return names; // = ArrayList(size 1)
  }

  public static int lastOdd(int[] numbers) {
    int found = 0;
    for (int number : numbers) {
      if (number % 2 == 1) {
        found = number * 10; // = 70 (iteration 3)
      }
    }
    return found;
  }

  public void set(int amount) {
    total = amount * 2L; // = 10 (call 2)
  }

  public long total() {
    return total;
  }

  public static int taxed(int net) {
    return net * rate; // = 1900
  }

  public static void leave(int number) {
    left = number; // = 42
  }

  public static int left() {
    return left;
  }

  public static int cached(String key) {
    if (!CACHE.containsKey(key)) {
      CACHE.put(key, key.length());
    }
    return CACHE.get(key);
  }

  public static int afterWarming() {
    cached("warm");
    return 6; // = 6
  }

  public static String page() {
    StringBuilder page = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      page.append(i == 50 ? "WRONG" : "line").append(i).append(' ');
    }
    return page.toString(); // = ..."ine47 line48 line49 WRONG50 line51 line52 line53 line54 line"... (length 691)
  }

  public static int byTurn(long turn) {
    int bonus = 1;
    if (turn > 1) {
      bonus = 1;
    }
    return bonus; // = 1
  }

  /** The order differs from run to run, so the value must come from the run that is sliced. */
  public static int shuffled(int wanted) {
    List<Integer> all = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      all.add(i);
    }
    java.util.Collections.shuffle(all);
    int[] cells = new int[50];
    for (int i : all) {
      cells[i] = i * 3;
    }
    return cells[wanted]; // = 21
  }

  public static int library(boolean open) {
    List<String> names = new ArrayList<>(java.util.Arrays.asList("a", "b", "c"));
    names.remove(1); // = ArrayList(size 2)
    StringBuffer text = new StringBuffer(27); // = StringBuffer("")
    if (!open) { // = open is false
      text.append(names.size()); // = StringBuffer("2")
    }
    String token = text.toString(); // = "2"
    char first = token.charAt(0);
    if (first > 'a') { // = '2' < 'a'
      first = 'a';
    }
    return first;
  }
}
