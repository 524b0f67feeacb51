package dev.faultline.studies.compare;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Pairs up the methods of two results: by signature, then by ever looser evidence. */
final class MethodPairs {
  private final Set<Method> leftOver = new LinkedHashSet<>();
  private final Set<Method> rightOver = new LinkedHashSet<>();
  private final Map<Method, Signature> signatures = new HashMap<>();
  private final Map<Method, Method> leftOf = new HashMap<>();

  private MethodPairs() {}

  /** For each method on the right, its counterpart on the left, if it has one. */
  static Map<Method, Method> of(Result left, Result right, Map<Location, Location> leftLineOf) {
    MethodPairs pairs = new MethodPairs();
    left.elements().forEach(element -> pairs.leftOver.add(element.method()));
    right.elements().forEach(element -> pairs.rightOver.add(element.method()));
    List.copyOf(pairs.rightOver).forEach(method -> pairs.pair(method, method));
    pairs.byName(Signature::equals);
    for (int added : new int[] {2, 1}) {
      pairs.byName((a, b) -> a.addedInFront(b) == added || b.addedInFront(a) == added);
    }
    pairs.byName((a, b) -> a.compilesFrom(b) || b.compilesFrom(a));
    Map<Location, Method> methodAt = new HashMap<>();
    left.elements().forEach(element -> methodAt.put(element.location(), element.method()));
    for (Element element : right.elements()) {
      Method sharingTheLine = methodAt.get(leftLineOf.get(element.location()));
      if (sharingTheLine != null && pairs.alike(sharingTheLine, element.method())) {
        pairs.pair(sharingTheLine, element.method());
      }
    }
    pairs.byName((a, b) -> a.parameters() == null || b.parameters() == null);
    return pairs.leftOf;
  }

  /** Tools number anonymous classes as they please, and some keep type variables unerased. */
  private boolean alike(Method left, Method right) {
    return left.name().equals(right.name())
        || signature(left).name().equals(signature(right).name());
  }

  /** Pairs methods of one name that fit each other and nothing else. */
  private void byName(BiPredicate<Signature, Signature> fit) {
    Map<String, List<Method>> lefts = named(leftOver);
    Map<String, List<Method>> rights = named(rightOver);
    rights.forEach(
        (name, overloads) -> {
          for (Method right : overloads) {
            List<Method> fitting = fitting(lefts.getOrDefault(name, List.of()), right, fit);
            if (fitting.size() == 1 && fitting(overloads, fitting.get(0), fit).size() == 1) {
              pair(fitting.get(0), right);
            }
          }
        });
  }

  private List<Method> fitting(List<Method> all, Method to, BiPredicate<Signature, Signature> fit) {
    return all.stream().filter(method -> fit.test(signature(method), signature(to))).toList();
  }

  private Map<String, List<Method>> named(Set<Method> methods) {
    return methods.stream().collect(Collectors.groupingBy(method -> signature(method).name()));
  }

  private Signature signature(Method method) {
    return signatures.computeIfAbsent(method, Signature::of);
  }

  private void pair(Method left, Method right) {
    if (leftOver.contains(left) && rightOver.remove(right)) {
      leftOver.remove(left);
      leftOf.put(right, left);
    }
  }
}
