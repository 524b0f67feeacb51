package flow;

import java.io.StringReader;
import java.util.function.IntPredicate;

public final class Flow {
  enum Colour { RED, GREEN, BLUE }

  record Point(int x, int y) {}

  @interface Generated {}

  private Flow() {}

  static int conditions(boolean a, boolean b, boolean c) {
    int result = a || b && c ? 1 : 0;
    if (c) {}
    do {
      result++;
    } while (result < 2);
    return result;
  }

  static int fallsThrough(int key) {
    int result = 0;
    switch (key) {
      case 1:
        result += conditions(true, true, true);
      case 2:
      case 3:
        result += 2;
        break;
      case 4:
        if (result == 0) {
          result++;
        }
      case 5:
        result += 5;
    }
    return result;
  }

  static int nested(int outer, int inner) {
    int result = 0;
    switch (outer) {
      case 1:
        switch (inner) {
          case 1 -> result = 1;
          case 2 -> result = 2;
        }
    }
    return result;
  }

  static int strings(String key) {
    switch (key) {
      case "Aa":
        return 1;
      case "BB":
        return 2;
      default:
        return 0;
    }
  }

  static int exhaustive(Colour colour) {
    return switch (colour) {
      case RED -> 1;
      case GREEN, BLUE -> 2;
    };
  }

  static int cleansUp(boolean early) {
    int[] log = {0};
    try (StringReader reader = new StringReader("")) {
      if (early) {
        return 1;
      }
    } finally {
      if (early) {
        log[0]++;
      }
    }
    synchronized (log) {
      assert log[0] == 0;
    }
    return log[0];
  }

  static IntPredicate lambda(int limit) {
    return value -> value > limit;
  }

  @Generated
  static int madeByATool(int value) {
    return value > 0 ? 1 : 0;
  }

  static int neverCalled(int value) {
    return value > 0 ? 1 : 0;
  }
}
