package dev.faultline.agent.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Equal to itself alone, without a call of {@code Object}'s own methods. MockK makes those run
 * traced code, which would call back into the recorder while it changes its lists.
 */
abstract class Identity {
  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return System.identityHashCode(this);
  }
}
