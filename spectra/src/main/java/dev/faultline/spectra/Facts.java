package dev.faultline.spectra;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The value of each {@link Fact} of a row or a result. Immutable, and copied as a whole.
 *
 * @param <O> what carries them
 */
@Api
public final class Facts<O> {
  private final Map<Fact<O, ?>, Object> values;

  private Facts(Map<Fact<O, ?>, Object> values) {
    this.values = Map.copyOf(values);
  }

  public static <O> Facts<O> none() {
    return new Facts<>(Map.of());
  }

  /** The fact's value, or its empty one. */
  @SuppressWarnings("unchecked") // Only with() adds a value, and it checks the type.
  public <T> T get(Fact<O, T> fact) {
    return (T) values.getOrDefault(fact, fact.absent);
  }

  public <T> Facts<O> with(Fact<O, T> fact, T value) {
    if (value.equals(get(fact))) {
      return this;
    }
    Map<Fact<O, ?>, Object> changed = new HashMap<>(values);
    if (value.equals(fact.absent)) {
      changed.remove(fact);
    } else {
      changed.put(fact, fact.immutable.apply(value));
    }
    return new Facts<>(changed);
  }

  /** These facts, and the other's where these have none. */
  public Facts<O> orElse(Facts<O> other) {
    Map<Fact<O, ?>, Object> both = new HashMap<>(other.values);
    both.putAll(values);
    return new Facts<>(both);
  }

  /** The facts that are not empty. */
  public Set<Fact<O, ?>> known() {
    return values.keySet();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Facts<?> facts && values.equals(facts.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
