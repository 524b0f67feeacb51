package dev.faultline.agent.runtime;

/**
 * What a thread that outlived its test may record in each span. A shared worker must be heard in
 * every test that it serves, but a thread that loops for ever must not fill the disk.
 */
final class LeftoverBudget {
  private static final int USUAL_WORDS = 1 << 16;
  private static final int RUNAWAY_WORDS = 1 << 9;

  /** A thread that exceeds its budget in so many spans in a row has run away. */
  private static final int PATIENCE = 2;

  private long left = USUAL_WORDS;
  private int overruns;

  void nextSpan() {
    overruns = isSpent() ? overruns + 1 : 0;
    left = overruns >= PATIENCE ? RUNAWAY_WORDS : USUAL_WORDS;
  }

  void spend(int words) {
    left -= words;
  }

  boolean isSpent() {
    return left <= 0;
  }

  /** As much of a buffer as the thread may fill. */
  int cap(int words) {
    return (int) Math.min(words, left);
  }
}
