package dev.faultline.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which tests of one step are still to run. */
final class Selection {
  private final TestPatterns includes;
  private final TestPatterns excludes;
  private final boolean ordered;
  private final Set<String> ranInSuites;
  private final History history;
  private final Map<String, Integer> reached = new HashMap<>();

  Selection(
      TestPatterns includes,
      TestPatterns excludes,
      boolean ordered,
      Set<String> ranInSuites,
      History history) {
    this.includes = includes;
    this.excludes = excludes;
    this.ordered = ordered;
    this.ranInSuites = ranInSuites;
    this.history = history;
  }

  boolean isEverything() {
    return includes.isEmpty()
        && excludes.isEmpty()
        && ranInSuites.isEmpty()
        && history.ended.isEmpty();
  }

  boolean isOrdered() {
    return ordered;
  }

  /** Whether to run a test that was found in, or through, the class {@code root}. */
  boolean wants(String root, String id) {
    return isEverything() || (isChosen(root, id) && !history.ended.containsKey(id));
  }

  /** As {@link #wants}, for a framework that asks once as it reaches each of several equal ids. */
  boolean takes(String root, String id) {
    if (isEverything()) {
      return true;
    }
    int times = reached.getOrDefault(id, 0) + 1;
    reached.put(id, times);
    return isChosen(root, id) && times > history.ended.getOrDefault(id, 0);
  }

  /** Whether a class may still hold a test to run. */
  boolean wantsClass(String name) {
    String id = TestIds.of(name, TestIds.CLASS_LEVEL);
    return isAllowed(name, id) && !history.ended.containsKey(id);
  }

  boolean isChosen(String root, String id) {
    return isAllowed(root, id) && (includes.isEmpty() || position(root, id) != TestPatterns.NONE);
  }

  private boolean isAllowed(String root, String id) {
    return !ranInSuites.contains(id)
        && !excludes.matches(isClassLevel(id) ? TestIds.classOf(id) : id)
        && !isAbandoned(TestIds.classOf(id))
        && !isAbandoned(root);
  }

  /** Whether a class-level fixture of this class ended a JVM. */
  private boolean isAbandoned(String className) {
    return hasDied(className + '#' + TestIds.CLASS_LEVEL);
  }

  boolean hasDied(String id) {
    return history.died.contains(id);
  }

  /** Sorts tests into the order that the user gave. */
  int position(String root, String id) {
    if (isClassLevel(id)) {
      return includes.mayMatchIn(root) || includes.mayMatchIn(TestIds.classOf(id))
          ? 0
          : TestPatterns.NONE;
    }
    String name = TestIds.nameOf(id);
    int position = Math.min(includes.position(id), includes.position(root + '#' + name));
    // A result tells tests of the same name apart by a suffix that the framework does not know.
    String plain = TestIds.withoutFeature(id);
    for (String suffix : includes.invocationsOf(plain)) {
      if (plain.equals(id) || suffix.matches("\\[\\d+]")) {
        position = Math.min(position, includes.position(plain + suffix));
      }
    }
    return position;
  }

  /** Such an id stands for all of its class's tests, so no pattern on methods applies to it. */
  private static boolean isClassLevel(String id) {
    String name = TestIds.nameOf(id);
    return name.equals("initializationError") || name.equals(TestIds.CLASS_LEVEL);
  }

  /** The suffixes of the only invocations of a method to run; empty if it is chosen as a whole. */
  List<String> onlyInvocations(String method) {
    return includes.matches(method) ? Collections.emptyList() : includes.invocationsOf(method);
  }

  /** The suffixes of the invocations of a method that must not run (again). */
  List<String> omittedInvocations(String method) {
    return omittedInvocations(method, wasInterrupted(method));
  }

  /** Whether the last JVM ended amid the invocations of this method. */
  boolean wasInterrupted(String method) {
    return containsInvocation(history.latest, method);
  }

  /** With {@code resumed}, these include the invocations that have ended. */
  List<String> omittedInvocations(String method, boolean resumed) {
    List<String> suffixes = excludes.invocationsOf(method);
    if (resumed) {
      for (String id : history.ended.keySet()) {
        if (id.startsWith(method + '[')) {
          suffixes.add(id.substring(method.length()));
        }
      }
    }
    return suffixes;
  }

  /** The methods, of those whose invocations appear only as they run, that need not run again. */
  List<String> finishedMethods() {
    List<String> methods = new ArrayList<>();
    for (String id : ranInSuites) {
      methods.add(TestIds.withoutInvocation(id));
    }
    for (String id : history.ended.keySet()) {
      String method = TestIds.withoutInvocation(id);
      if (!wasInterrupted(method)) {
        methods.add(method);
      }
    }
    return methods;
  }

  private static boolean containsInvocation(Set<String> ids, String method) {
    for (String id : ids) {
      if (id.startsWith(method + '[')) {
        return true;
      }
    }
    return false;
  }
}
