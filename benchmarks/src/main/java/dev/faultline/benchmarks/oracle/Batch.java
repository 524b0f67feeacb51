package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Faults that share a JVM, since starting one costs more than a few tests do. Each fault has tests
 * of its own, which did not reach the others' lines in the run without faults.
 */
final class Batch {
  private static final int TESTS_PER_FAULT = 8;

  private final Map<Mutant, List<String>> tests = new LinkedHashMap<>();
  private final Set<String> reached = new HashSet<>();
  private final Set<String> methods = new HashSet<>();

  /** Takes the fault if it fits. {@code reaching} are the tests that can notice it. */
  void offer(Mutant mutant, List<String> reaching) {
    List<String> free = new ArrayList<>(reaching);
    free.removeIf(reached::contains);
    if (!free.isEmpty()
        && Collections.disjoint(new HashSet<>(tests()), reaching)
        && methods.add(mutant.type() + ":" + mutant.method())) {
      Collections.shuffle(free, new Random(mutant.id().hashCode()));
      tests.put(mutant, free.subList(0, Math.min(TESTS_PER_FAULT, free.size())));
      reached.addAll(reaching);
    }
  }

  List<Mutant> mutants() {
    return List.copyOf(tests.keySet());
  }

  List<String> testsOf(Mutant mutant) {
    return tests.getOrDefault(mutant, List.of());
  }

  List<String> tests() {
    return tests.values().stream().flatMap(List::stream).toList();
  }

  void remove(Mutant mutant) {
    tests.remove(mutant);
  }
}
