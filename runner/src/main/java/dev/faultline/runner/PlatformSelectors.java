package dev.faultline.runner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Selects part of a discovered plan by unique id. That is the one way to reach single invocations
 * of a template or a factory, which do not exist before they run.
 */
final class PlatformSelectors {
  /** "Every invocation but these" has to be spelled out; this many follow the last one known. */
  private static final int LOOK_AHEAD = 5000;

  private final TestPlan plan;
  private final Selection selection;
  private final Set<String> finished;
  private final Map<Integer, List<DiscoverySelector>> byPosition = new TreeMap<>();

  PlatformSelectors(TestPlan plan, Selection selection) {
    this.plan = plan;
    this.selection = selection;
    this.finished = new HashSet<>(selection.finishedMethods());
  }

  List<DiscoverySelector> select() {
    for (TestIdentifier engine : plan.getRoots()) {
      for (TestIdentifier root : plan.getChildren(engine)) {
        visit(PlatformIds.className(root), root);
      }
    }
    List<DiscoverySelector> selectors = new ArrayList<>();
    byPosition.values().forEach(selectors::addAll);
    return selectors;
  }

  private void visit(String root, TestIdentifier node) {
    Set<TestIdentifier> children = plan.getChildren(node);
    for (TestIdentifier child : children) {
      visit(root, child);
    }
    String id = PlatformIds.of(node, plan);
    if (!children.isEmpty()
        || !selection.wants(root, id)
        || (!node.isTest() && finished.contains(id))) {
      return;
    }
    int position = selection.isOrdered() ? selection.position(root, id) : 0;
    List<String> uniqueIds = new ArrayList<>();
    List<String> only = selection.onlyInvocations(id);
    List<String> omitted = selection.omittedInvocations(id);
    if (node.isTest() || (only.isEmpty() && omitted.isEmpty())) {
      uniqueIds.add(node.getUniqueId());
    } else if (only.isEmpty()) {
      addAllBut(node.getUniqueId(), "", new HashSet<>(omitted), uniqueIds);
    } else {
      only.removeAll(omitted);
      for (String suffix : only) {
        add(node.getUniqueId(), suffix, uniqueIds);
      }
    }
    for (String uniqueId : uniqueIds) {
      byPosition
          .computeIfAbsent(position, key -> new ArrayList<>())
          .add(DiscoverySelectors.selectUniqueId(uniqueId));
    }
  }

  private static void addAllBut(String method, String path, Set<String> omitted, List<String> ids) {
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
        addAllBut(method, child, omitted, ids);
      } else if (!omitted.contains(child)) {
        add(method, child, ids);
      }
    }
  }

  /** A suffix such as {@code [2][1]} is a path of indices; its end may be a test or a container. */
  private static void add(String method, String suffix, List<String> ids) {
    if (!suffix.matches("(\\[\\d+])+")) {
      return;
    }
    if (method.contains("/[test-template:")) {
      ids.add(method + suffix.replace("[", "/[test-template-invocation:#"));
    } else {
      int last = suffix.lastIndexOf('[');
      String parent = method + suffix.substring(0, last).replace("[", "/[dynamic-container:#");
      ids.add(parent + "/[dynamic-test:#" + suffix.substring(last + 1));
      ids.add(parent + "/[dynamic-container:#" + suffix.substring(last + 1));
    }
  }
}
