import java.util.ArrayList;
import java.util.List;

/** A little of everything that a trace records. */
public class Ledger {
  static final int[] FEES = {1, 2};
  static int opened;

  private final List<Integer> entries = new ArrayList<>();

  Ledger add(int amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("negative: " + amount);
    }
    opened++;
    entries.add(amount - FEES[amount % 2]);
    return this;
  }

  int total() {
    int[] sum = new int[1];
    entries.forEach(entry -> sum[0] += entry);
    return sum[0];
  }

  int addAll(int... amounts) {
    int refused = 0;
    for (int amount : amounts) {
      try {
        add(amount);
      } catch (IllegalArgumentException e) {
        refused++;
      }
    }
    return refused;
  }
}
