package dev.faultline.spectra.importer;

import dev.faultline.spectra.ElementSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Numbers things as a file mentions them. A result wants them sorted, which is known only later.
 */
final class Numbering<T> {
  /** The things in their final order, and the place in it of each first number. */
  static final class Sorted<T> {
    final List<T> items;
    final int[] places;

    private Sorted(List<T> items, ToIntFunction<T> number) {
      this.items = items;
      places = new int[items.size()];
      for (int place = 0; place < places.length; place++) {
        places[number.applyAsInt(items.get(place))] = place;
      }
    }

    ElementSet renumber(BitSet numbers) {
      int[] indices = numbers.stream().map(number -> places[number]).toArray();
      Arrays.sort(indices);
      return ElementSet.of(indices);
    }
  }

  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> items = new ArrayList<>();

  int of(T item) {
    Integer known = numbers.putIfAbsent(item, items.size());
    if (known != null) {
      return known;
    }
    items.add(item);
    return items.size() - 1;
  }

  int size() {
    return items.size();
  }

  Sorted<T> sorted(Comparator<T> order) {
    return new Sorted<>(items.stream().sorted(order).toList(), this::of);
  }
}
