package dev.faultline.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Globs on {@code pkg.Class} or {@code pkg.Class#method}. A class takes in its nested classes and
 * may lack its package; a method takes in its invocations. {@code *} and {@code ?} are wildcards
 * everywhere but in an invocation's suffix, so that every test id is a pattern for itself.
 */
public final class TestPatterns {
  /** The position of a test that no pattern matches. */
  static final int NONE = Integer.MAX_VALUE;

  private final Map<String, Integer> exact = new HashMap<>();
  private final Set<String> exactClasses = new HashSet<>();
  private final Map<Integer, Pattern> classGlobs = new LinkedHashMap<>();
  private final Map<Integer, Pattern> nameGlobs = new HashMap<>();
  private final Map<String, List<String>> invocations = new HashMap<>();

  public TestPatterns(List<String> patterns) {
    for (int i = 0; i < patterns.size(); i++) {
      String pattern = patterns.get(i);
      String method = TestIds.withoutInvocation(pattern);
      String suffix = pattern.substring(method.length());
      if (isGlob(method)) {
        classGlobs.put(i, Pattern.compile(regex(TestIds.classOf(method))));
        String name = TestIds.nameOf(method);
        if (!name.isEmpty()) {
          nameGlobs.put(i, Pattern.compile(regex(name) + Pattern.quote(suffix)));
        }
      } else {
        exact.putIfAbsent(pattern, i);
        exactClasses.add(TestIds.classOf(pattern));
        if (!suffix.isEmpty()) {
          invocations.computeIfAbsent(method, key -> new ArrayList<>()).add(suffix);
        }
      }
    }
  }

  public static boolean isGlob(String pattern) {
    return pattern.indexOf('*') >= 0 || pattern.indexOf('?') >= 0;
  }

  /** The regular expression for a glob. */
  public static String regex(String glob) {
    return Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
  }

  public boolean isEmpty() {
    return exact.isEmpty() && classGlobs.isEmpty();
  }

  /** Whether a pattern matches this test, or the whole of this class. */
  public boolean matches(String id) {
    return position(id) != NONE;
  }

  /** Those of the patterns that match none of these tests. */
  public static List<String> unmatched(List<String> patterns, List<String> ids) {
    Set<String> spelled = new HashSet<>();
    for (String id : ids) {
      for (String className : spellings(TestIds.classOf(id))) {
        spelled.add(className);
        names(TestIds.nameOf(id)).forEach(name -> spelled.add(className + '#' + name));
      }
    }
    List<String> left = new ArrayList<>(patterns);
    left.removeIf(
        pattern ->
            spelled.contains(pattern)
                || (isGlob(pattern)
                    && ids.stream()
                        .anyMatch(new TestPatterns(Collections.singletonList(pattern))::matches)));
    return left;
  }

  /** Whether a pattern names this class, with or without a method. */
  boolean mayMatchIn(String className) {
    List<String> spellings = spellings(className);
    for (Pattern glob : classGlobs.values()) {
      if (matchesAny(glob, spellings)) {
        return true;
      }
    }
    return spellings.stream().anyMatch(exactClasses::contains);
  }

  /** The index of the first pattern that matches. */
  int position(String id) {
    int first = NONE;
    List<String> names = names(TestIds.nameOf(id));
    for (String className : spellings(TestIds.classOf(id))) {
      first = Math.min(first, exact.getOrDefault(className, NONE));
      for (String name : names) {
        first = Math.min(first, exact.getOrDefault(className + '#' + name, NONE));
      }
      for (Map.Entry<Integer, Pattern> glob : classGlobs.entrySet()) {
        if (glob.getKey() < first && glob.getValue().matcher(className).matches()) {
          Pattern name = nameGlobs.get(glob.getKey());
          if (name == null || matchesAny(name, names)) {
            first = glob.getKey();
          }
        }
      }
    }
    return first;
  }

  /** The suffixes of the patterns that name single invocations of this method. */
  List<String> invocationsOf(String method) {
    List<String> suffixes = new ArrayList<>();
    for (String className : spellings(TestIds.classOf(method))) {
      List<String> named = invocations.get(className + '#' + TestIds.nameOf(method));
      if (named != null) {
        suffixes.addAll(named);
      }
    }
    return suffixes;
  }

  /** The names by which a pattern may refer to a class. */
  public static List<String> spellings(String className) {
    List<String> spellings = new ArrayList<>();
    int simple = className.lastIndexOf('.') + 1;
    for (int end = className.length(); end > simple; end = className.lastIndexOf('$', end - 1)) {
      spellings.add(className.substring(0, end));
      if (simple > 0) {
        spellings.add(className.substring(simple, end));
      }
    }
    return spellings;
  }

  private static List<String> names(String name) {
    List<String> names = new ArrayList<>();
    for (int end = name.length(); end > 0; end = name.lastIndexOf('[', end - 1)) {
      names.add(name.substring(0, end));
    }
    return names;
  }

  private static boolean matchesAny(Pattern glob, List<String> names) {
    for (String name : names) {
      if (glob.matcher(name).matches()) {
        return true;
      }
    }
    return false;
  }
}
