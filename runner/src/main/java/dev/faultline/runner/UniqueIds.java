package dev.faultline.runner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells out Jupiter's unique ids for some invocations of one method. The invocations are given as
 * suffixes such as {@code [2][1]}: the only ones to run, or none for all, and those to omit.
 */
final class UniqueIds {
  /** "Every invocation but these" has to be spelled out; this many follow the last one known. */
  private static final int LOOK_AHEAD = 5000;

  /** Fewer for a class, since each of its methods needs them. */
  private static final int CLASS_LOOK_AHEAD = 1000;

  private static final String INVOCATION = "/[class-template-invocation:#";
  private static final Pattern CLASS_TEMPLATE =
      Pattern.compile("/\\[(nested-)?class-template:[^]]*](?!/\\[class-template-invocation:)");

  final List<String> all = new ArrayList<>();
  private final boolean plainTest;

  UniqueIds(boolean plainTest) {
    this.plainTest = plainTest;
  }

  static boolean isInClassTemplate(String uniqueId) {
    return CLASS_TEMPLATE.matcher(uniqueId).find();
  }

  /** The suffixes start with the invocation of the outermost parameterised class. */
  void addClassInvocations(String method, List<String> only, List<String> omitted) {
    Matcher template = CLASS_TEMPLATE.matcher(method);
    if (!template.find() || (only.isEmpty() && omitted.isEmpty() && method.contains(INVOCATION))) {
      addInvocations(method, only, omitted);
      return;
    }
    for (int index = 1; index <= only.size() + omitted.size() + CLASS_LOOK_AHEAD; index++) {
      List<String> onlyHere = within(index, only);
      List<String> omittedHere = within(index, omitted);
      if (!omittedHere.contains("") && (only.isEmpty() || !onlyHere.isEmpty())) {
        String invocation = INVOCATION + index + "]";
        addClassInvocations(
            new StringBuilder(method).insert(template.end(), invocation).toString(),
            onlyHere.contains("") ? new ArrayList<>() : onlyHere,
            omittedHere);
      }
    }
  }

  private static List<String> within(int index, List<String> suffixes) {
    String first = "[" + index + "]";
    List<String> rests = new ArrayList<>();
    for (String suffix : suffixes) {
      if (suffix.startsWith(first)) {
        rests.add(suffix.substring(first.length()));
      }
    }
    return rests;
  }

  void addInvocations(String method, List<String> only, List<String> omitted) {
    if (plainTest || (only.isEmpty() && omitted.isEmpty())) {
      all.add(method);
    } else if (only.isEmpty()) {
      addAllBut(method, "", new HashSet<>(omitted));
    } else {
      for (String suffix : only) {
        if (!omitted.contains(suffix)) {
          add(method, suffix);
        }
      }
    }
  }

  private void addAllBut(String method, String path, Set<String> omitted) {
    Set<String> containers = new HashSet<>();
    for (String suffix : omitted) {
      int end = suffix.indexOf(']', path.length()) + 1;
      if (suffix.startsWith(path) && end < suffix.length()) {
        containers.add(suffix.substring(0, end));
      }
    }
    for (int index = 1; index <= omitted.size() + LOOK_AHEAD; index++) {
      String child = path + '[' + index + ']';
      if (containers.contains(child)) {
        addAllBut(method, child, omitted);
      } else if (!omitted.contains(child)) {
        add(method, child);
      }
    }
  }

  /** A suffix such as {@code [2][1]} is a path of indices; its end may be a test or a container. */
  private void add(String method, String suffix) {
    if (!suffix.matches("(\\[\\d+])+")) {
      return;
    }
    if (method.contains("/[test-template:")) {
      all.add(method + suffix.replace("[", "/[test-template-invocation:#"));
    } else {
      int last = suffix.lastIndexOf('[');
      String parent = method + suffix.substring(0, last).replace("[", "/[dynamic-container:#");
      all.add(parent + "/[dynamic-test:#" + suffix.substring(last + 1));
      all.add(parent + "/[dynamic-container:#" + suffix.substring(last + 1));
    }
  }
}
