package dev.faultline.spectra;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The things that one coverage criterion asks for, and which of them each test reached.
 *
 * @param byTest indices into {@code all}, by test id; a test that reached none is absent
 * @param outside what class initializers and class-level fixtures reached
 */
@Api
public record Goals<T>(List<T> all, Map<String, ElementSet> byTest, ElementSet outside) {
  public Goals {
    all = List.copyOf(all);
    byTest =
        byTest.entrySet().stream()
            .filter(test -> !test.getValue().isEmpty())
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  public ElementSet of(Row row) {
    return byTest.getOrDefault(row.id(), ElementSet.EMPTY);
  }

  /** What the whole suite reached. */
  public BitSet reached() {
    BitSet reached = new BitSet();
    outside.forEach(reached::set);
    ElementSet.unionOf(byTest.values().stream()).forEach(reached::set);
    return reached;
  }
}
