package dev.faultline.slicer.heap;

/**
 * Keys for longs that are pairs of small numbers, such as objects' ids across spans. Trove hashes a
 * long by folding its halves, under which such pairs collide.
 */
public final class PairKeys {
  private PairKeys() {}

  /** No two pairs have the same key. */
  public static long of(long pair) {
    return pair * 0x9e3779b97f4a7c15L;
  }
}
