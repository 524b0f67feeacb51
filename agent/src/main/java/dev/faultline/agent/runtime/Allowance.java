package dev.faultline.agent.runtime;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the passing tests around some failures may record together. Once that is used up, the other
 * tests keep only their first buffer of words, so a huge class costs little more than its counts.
 */
public final class Allowance {
  private final Set<String> favoured;
  private long left;

  /** With no favoured methods, which are ids without an invocation, there is no limit. */
  public Allowance(List<String> favoured, long words) {
    this.favoured = new HashSet<>(favoured);
    this.left = words;
  }

  void spend(long words) {
    left -= words;
  }

  boolean covers(String id) {
    int invocation = id.indexOf('[', id.indexOf('#'));
    return left > 0
        || favoured.isEmpty()
        || favoured.contains(invocation < 0 ? id : id.substring(0, invocation));
  }
}
